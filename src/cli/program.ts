import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { cliText } from '../i18n/en/cli';
import { ENGLISH } from '../i18n/language';
import { ANY_CASTER, DESIGN_LIMITS, EMPTY_DESIGN, RULESET_IDS } from '../rules/design';
import { CLASS_IDS, EDITIONS } from '../rules/vocabulary';
import { type CheckFlags, check } from './check';
import { flagReaders } from './flags';
import { DEFAULT_PORT, localUrl, type Site, serve } from './serve';
import { EXIT, guarded, type Terminal } from './terminal';

/** Runs the command with the arguments that follow its name, and answers with the exit status. */
export async function run(args: string[], rawTerminal: Terminal, site: Site): Promise<number> {
  const terminal = guarded(rawTerminal);
  const language = ENGLISH;
  const { help, unknownCommand } = language.text(cliText);
  const { wholeNumber, oneOf, webAddress } = flagReaders(language);
  let status: number = EXIT.fine;

  const program = new Command('wordspell')
    .description(help.program)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err })
    .enablePositionalOptions()
    .helpCommand(true)
    .allowExcessArguments()
    .option('--port <n>', help.port, wholeNumber({ min: 0, max: 65_535 }), DEFAULT_PORT)
    .action(async ({ port }: { port: number }, command: Command) => {
      if (command.args[0] !== undefined) command.error(unknownCommand(command.args[0]));
      status = await serve(site, port, terminal, language);
    });

  program
    .command('check')
    .description(help.check)
    .argument('<spell...>', help.inputs)
    .option('--json', help.json)
    .option('--rules <id>', help.rules, oneOf(RULESET_IDS), EMPTY_DESIGN.rules)
    .option('--cl <n>', help.casterLevel(ANY_CASTER.level), wholeNumber(DESIGN_LIMITS.casterLevel))
    .option('--class <id>', help.class, oneOf([...CLASS_IDS, 'any']))
    .option('--mod <n>', help.modifier(ANY_CASTER.modifier), wholeNumber(DESIGN_LIMITS.modifier))
    .option('--edition <id>', help.edition(EDITIONS, ANY_CASTER.edition), oneOf(EDITIONS))
    .option('--base-url <url>', help.baseUrl, webAddress, localUrl(DEFAULT_PORT))
    .addHelpText('after', `\n${help.exitStatus}`)
    .action(async (inputs: string[], flags: CheckFlags) => {
      status = await check(inputs, flags, terminal, language);
    });

  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.fine : EXIT.failed;
  }
}
