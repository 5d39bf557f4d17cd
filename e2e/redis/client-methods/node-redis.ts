import { createRequire } from 'node:module';
import ts from 'typescript';
import { moduleOwners } from '../../../app/editor/completion/owner.ts';

const require = createRequire(import.meta.url);
const { default: commands } = require('@redis/client/dist/lib/commands/index.js');

/** Each command has two methods, such as hGetAll and HGETALL. The second spells its words. */
function wordsOf(name: string): string[] {
  const isUpperCase = (each) => each === each.toUpperCase();
  const twin = Object.keys(commands).find((each) => isUpperCase(each) && commands[each] === commands[name]);
  return (twin ?? name).split('_');
}

/** The methods of node-redis's client and transaction, with their parameters and options, from its type declarations. */
export function readNodeRedis() {
  const samples = `${import.meta.dirname}/node-redis-objects.ts`;
  const program = ts.createProgram([samples], { strict: true, module: ts.ModuleKind.NodeNext, types: ['node'] });
  const checker = program.getTypeChecker();

  /** The names in an object that a parameter takes. Those one level down follow a dot. */
  function optionsOf(type: ts.Type, depth = 2): string[] {
    // A document is data, and its type has no end.
    if (type.aliasSymbol?.name === 'RedisJSON') return [];
    if (type.isUnion()) return [...new Set(type.types.flatMap((each) => optionsOf(each, depth)))];
    const element = checker.isArrayLikeType(type) && type.getNumberIndexType();
    if (element) return optionsOf(element, depth);
    if (depth === 0 || !(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return [];
    const isOwn = (property) => property.declarations?.[0].getSourceFile().fileName.includes('/@redis/');
    return type
      .getProperties()
      .filter((property) => isOwn(property) && /^[a-z]/i.test(property.name))
      .flatMap((property) => [
        property.name,
        ...optionsOf(checker.getTypeOfSymbol(property), depth - 1).map((inner) => `${property.name}.${inner}`),
      ]);
  }

  /** A command's method has one rest parameter, whose type is a tuple of the real ones. */
  function parametersOf(symbol: ts.Symbol): { label: string; type: ts.Type }[] {
    const labelOf = ({ name, dotDotDotToken, questionToken, initializer }) =>
      `${dotDotDotToken ? '...' : ''}${name.text ?? 'options'}${questionToken || initializer ? '?' : ''}`;
    const type = checker.getTypeOfSymbol(symbol);
    const forms = (type.isUnion() ? type.types : [type]).filter((each) => checker.isTupleType(each));
    if (!symbol.valueDeclaration.dotDotDotToken || forms.length === 0)
      return [{ label: labelOf(symbol.valueDeclaration), type }];
    const longest = forms.reduce((a, b) => (b.target.fixedLength > a.target.fixedLength ? b : a));
    return checker.getTypeArguments(longest).map((element, index) => {
      const declared = longest.target.labeledElementDeclarations?.[index];
      return { label: declared ? labelOf(declared) : '...args', type: element };
    });
  }

  function methodsOf(owner: ts.Symbol) {
    return checker
      .getTypeOfSymbol(owner)
      .getProperties()
      .filter(({ name }) => /^[a-z]/.test(name))
      .flatMap((property) => {
        const [signature] = checker.getTypeOfSymbol(property).getCallSignatures();
        if (!signature) return [];
        const taken = signature.parameters.flatMap(parametersOf);
        const options = taken
          .map(({ label, type }) => [label, optionsOf(checker.getBaseConstraintOfType(type) ?? type)])
          .filter(([, names]) => names.length > 0);
        return {
          name: property.name,
          words: moduleOwners.includes(owner.name) ? wordsInModule(owner.name, property.name) : wordsOf(property.name),
          parameters: taken.map(({ label }) => label),
          ...(options.length > 0 && { options: Object.fromEntries(options) }),
        };
      });
  }

  const owners = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(samples)));
  const methods = Object.fromEntries(owners.map((owner) => [owner.name, methodsOf(owner)]));
  // A module's commands are under a property.
  methods.client.push(...moduleOwners.filter((name) => name in methods).map((name) => ({ name, words: [] })));
  return { version: require('redis/package.json').version, owners: methods };
}

/** `mExists` is MEXISTS, `trimmedMean` is TRIMMED_MEAN, and `mGetWithLabels` is MGET. */
function wordsInModule(prefix: string, method: string): string[] {
  return [
    `${prefix}.${method
      .replace(/^trimmed/, 'trimmed_')
      .replace(/WithCount$/, '')
      .replace(/(WithLabels|SelectedLabels|GroupBy|MultiAggr|Debug)+$/, '')}`,
  ];
}
