#!/usr/bin/env node
import { InvalidArgumentError, Option, program } from 'commander';
import { version } from '../package.json';
import { languageOf } from './programs/files.ts';
import { UserError } from './user-error.ts';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

const portOption = (usual: number) =>
  new Option('-p, --port <number>', 'the port on 127.0.0.1; 0 picks a free one').argParser(parsePort).default(usual);

program
  .name('keyspace')
  .description('A Redis you can see into.')
  .version(version)
  .showHelpAfterError('See keyspace --help.');

// Each subcommand is imported when it runs, so that none pays for another's code.
program
  .command('serve', { isDefault: true })
  .description('serve the playground to this computer')
  .addOption(portOption(4173))
  .option('--resp <port>', 'also relay Redis clients on this port to the open tab', parsePort)
  .allowExcessArguments()
  .action(async (options: { port: number; resp?: number }, { args }: { args: string[] }) => {
    if (args.length > 0) program.error(`error: unknown command '${args[0]}'`);
    await (await import('./serve.ts')).serve(options.port, options.resp);
  });

program
  .command('run')
  .description('run commands or a program on an empty server, and print the transcript or the output')
  .argument('<file>', 'a .js or .py program, a file of commands, or - for commands on standard input')
  .action(async (file: string) => {
    const language = languageOf(file);
    await (language
      ? (await import('./programs/run.ts')).runFile(file, language)
      : (await import('./run.ts')).run(file));
  });

program
  .command('try')
  .description('judge a file as the answer to one step of a lesson')
  .argument('<lesson>', 'a lesson in Markdown, or the id of a built-in one')
  .argument('<step>', 'counted from 1')
  .argument('<file>', 'a .js or .py program, or a file of commands')
  .option('--student <number>', "use this student's data, in a homework that varies")
  .action(async (lesson: string, step: string, file: string, { student }: { student?: string }) =>
    (await import('./try.ts')).tryAnswer(lesson, step, file, student),
  );

program
  .command('check')
  .description('check lessons: their replies, solutions and exercises')
  .argument('<files...>', 'lessons in Markdown, or - for standard input')
  .option('--trust', "also run the lessons' programs, which can then do whatever you can on this computer")
  .action(async (files: string[], { trust }: { trust?: true }) => (await import('./check.ts')).check(files, trust));

program
  .command('handout')
  .description("print the students' copy of a homework, which has no answers in it")
  .argument('<file>', 'a homework in Markdown, or - for standard input')
  .action(async (file: string) => (await import('./handout.ts')).handout(file));

program
  .command('resp')
  .description('run the engine as a TCP server, for redis-cli and client libraries')
  .addOption(portOption(6379))
  .option('--aclfile <file>', 'load users from this file, which ACL LOAD and ACL SAVE then use')
  .action(async (options: { port: number; aclfile?: string }) =>
    (await import('./resp.ts')).resp(options.port, options.aclfile),
  );

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (cause: NodeJS.ErrnoException) => {
  if (cause.code === 'EPIPE') process.exit(0);
  throw cause;
});

program.parseAsync().catch((cause: unknown) => {
  if (!(cause instanceof UserError)) throw cause;
  console.error(`keyspace: ${cause.message}`);
  process.exitCode = 1;
});
