import { describeSyntax, type Grammar, parseSyntax } from '../../../protocol/grammar.ts';
import { map, record, type Reply, set, status } from '../../../protocol/reply.ts';
import type { Command } from '../../../server/command.ts';
import { moduleOf, reportedName } from '../../../server/modules.ts';

interface Argument {
  name: string;
  type: string;
  token?: string;
  flags: string[];
  parts?: Argument[];
}

/** A part of a syntax line in the terms of COMMAND DOCS, from which redis-cli builds its hints. */
function argumentOf(part: Grammar): Argument {
  switch (part.kind) {
    case 'token':
      return { name: part.token.toLowerCase(), type: 'pure-token', token: part.token, flags: [] };
    case 'argument':
      return { name: part.name, type: part.type, flags: [] };
    case 'optional': {
      const inner = argumentOf(part.item);
      return { ...inner, flags: ['optional', ...inner.flags] };
    }
    case 'repeat': {
      const inner = argumentOf(part.item);
      return { ...inner, flags: inner.token ? ['multiple', 'multiple_token'] : ['multiple'] };
    }
    default: {
      const parts = part.items.map(argumentOf);
      const [lead, value] = parts as [Argument, Argument];
      const isOption = part.kind === 'sequence' && parts.length === 2 && lead.type === 'pure-token';
      if (isOption && lead.flags.length === 0 && !value.token && !value.flags.includes('optional')) {
        return { ...value, token: lead.token! };
      }
      const name = parts.map((each) => each.name).join('-');
      return { name, type: part.kind === 'choice' ? 'oneof' : 'block', flags: [], parts };
    }
  }
}

const argumentReply = ({ name, type, token, flags, parts }: Argument): Reply =>
  record({
    name,
    type,
    ...(!parts && { display_text: name }),
    ...(token && { token }),
    ...(flags.length > 0 && { flags: set(flags.map(status)) }),
    ...(parts && { arguments: parts.map(argumentReply) }),
  });

export const docsByName = (commands: Command[]): Reply =>
  map(commands.flatMap((each) => [reportedName(each.spec), docsOf(each)]));

function docsOf({ spec: { syntax, group, replacedBy }, nameLength, subcommands }: Command): Reply {
  const parts = parseSyntax(syntax);
  const hasArguments = subcommands.size === 0 && parts.length > nameLength;
  const module = moduleOf(group);
  return record({
    summary: parts.map(describeSyntax).join(' '),
    ...(module ? { group: 'module', module: module.name } : { group }),
    ...(replacedBy && { doc_flags: set([status('deprecated')]), replaced_by: replacedBy }),
    ...(hasArguments && { arguments: parts.slice(nameLength).map(argumentOf).map(argumentReply) }),
    ...(subcommands.size > 0 && { subcommands: docsByName([...subcommands.values()]) }),
  });
}
