import { defineMessages } from '../i18n/catalogue.ts';
import { plural } from '../i18n/format.ts';

export const messages = defineMessages('terminal', {
  terminal: 'Terminal',
  connection: (name: string) => `Connection ${name}`,
  newConnection: 'New connection',
  closeConnection: (name: string) => `Close connection ${name}`,
  output: (name: string) => `Output of connection ${name}`,
  clear: 'Clear the output',
  input: 'Redis command',
  placeholder: 'Type a command',
  run: 'Run',
  complete: 'Complete',
  editEval: 'Open in the Lua editor',
  previous: 'Previous command',
  suggestions: 'Suggestions',
  earlier: 'Show earlier output',
  longReply: (lines: number) => `Long reply: ${plural(lines, 'line')}`,
  cutShort: '… (Copy has the rest)',
  failed: 'The command could not be run',
  welcome: 'A Redis of your own, in this tab',
  welcomeHint: 'Type as you would in redis-cli. Tab completes, and ↑ brings a command back.',
  labClient: 'The prompt names the server that this terminal talks to.',
  otherClient: 'Another client of the same server. It sees the same keys.',
  states: { blocked: 'Blocked', subscribed: 'Subscribed', transaction: 'In MULTI', watching: 'Watching' },
  notInSandbox: 'Lab actions could wipe the sandbox, so they do not run in it. Open the Lab first.',
  unknownAction: (usages: string) => `That is not an action. These are: ${usages}`,
});
