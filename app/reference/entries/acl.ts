import type { Entries } from '../entry.ts';

const addReader = 'ACL SETUSER demo on >sesame ~demo:* +@read';
const remove = 'ACL DELUSER demo';

export default {
  acl: { summary: 'Deals with users and their rights.', cost: 'container', example: ['ACL WHOAMI'] },
  'acl|cat': {
    summary: 'Lists the categories that a rule such as +@read can name, or the commands in one.',
    cost: 'returned',
    example: ['ACL CAT', 'ACL CAT dangerous'],
  },
  'acl|deluser': {
    summary: 'Deletes users, and closes their connections.',
    cost: 'clients',
    example: [addReader, remove],
  },
  'acl|dryrun': {
    summary: 'Tells whether a user may run a command, without running it.',
    cost: 'given',
    example: [addReader, 'ACL DRYRUN demo GET demo:name', 'ACL DRYRUN demo GET other', remove],
  },
  'acl|genpass': {
    summary: 'Makes a random password. In the page it can be predicted, so use it for practice only.',
    cost: 'constant',
    example: ['ACL GENPASS', 'ACL GENPASS 32'],
  },
  'acl|getuser': {
    summary: 'Describes one user’s passwords, commands, keys and channels.',
    cost: 'returned',
    example: [addReader, 'ACL GETUSER demo', remove],
  },
  'acl|list': { summary: 'Lists every user with all of its rules.', cost: 'returned', example: ['ACL LIST'] },
  'acl|load': {
    summary: 'Replaces all users with those in the server’s ACL file. A server without one refuses it.',
    cost: 'returned',
    example: ['ACL LOAD'],
  },
  'acl|log': {
    summary: 'Lists the latest refused commands and failed logins, or clears that list.',
    cost: 'returned',
    example: ['ACL LOG 1'],
  },
  'acl|save': {
    summary: 'Writes all users to the server’s ACL file. A server without one refuses it.',
    cost: 'returned',
    example: ['ACL SAVE'],
  },
  'acl|setuser': {
    summary:
      'Makes a user, or adds rules to one: on, >password, +command, -command, +@category, ~key pattern, &channel pattern. Later rules win.',
    cost: 'given',
    example: [addReader, 'ACL SETUSER demo -keys +set', 'ACL LIST', remove],
  },
  'acl|users': { summary: 'Lists the names of all users.', cost: 'returned', example: ['ACL USERS'] },
  'acl|whoami': {
    summary: 'Names the user that this connection is signed in as.',
    cost: 'constant',
    example: ['ACL WHOAMI'],
  },
} satisfies Entries;
