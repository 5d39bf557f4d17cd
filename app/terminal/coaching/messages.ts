import type { Note, RuleId } from '../../../engine/assist/coaching/coach.ts';
import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages<{
  run: string;
  draft: string;
  aftermaths: Record<NonNullable<Note['aftermath']>, string>;
  rules: Record<RuleId, string>;
}>('terminal/coaching', {
  run: 'Run',
  draft: 'Edit',
  aftermaths: {
    spoiltTransaction:
      'A command was refused inside `MULTI`, so `EXEC` will run none of this transaction. Discard it, and start again.',
    queued: 'The line is queued as it was typed. To take it back, `DISCARD` the transaction and start again.',
    changedData:
      'The line has changed the data as it was typed. If that is not what you meant, undo it before you try again.',
    mayHaveChangedData:
      'The line has run as it was typed, and may have changed the data. Undo it before you try again.',
    madeKey: 'The line has made a new key as it was typed, so the fix deletes that first.',
  },
  rules: {
    prompt: 'The prompt, the name of the program and the marks around a copied line are not part of the command.',
    comment: 'Redis has no comments, so {tail} counts as part of the command.',
    semicolon: 'A Redis command takes no semicolon. One at the end counts as part of the command.',
    severalCommands: 'A semicolon does not separate commands. Each one needs a line of its own.',
    functionCall: 'Here a command takes no parentheses or commas: only spaces separate its words.',
    listInBrackets:
      'Brackets do not make a list. Write its items with only spaces between them, or put all of it in single quotes for one value.',
    json: 'Quotes and spaces split JSON apart. Wrap it in single quotes to make it one value.',
    curlyQuotes:
      'Only the straight quotes, `"` and `\'`, hold words together. Any other kind is an ordinary character to Redis.',
    oddCharacters:
      'This line has a full-width or invisible character, or a space or dash that only looks like the plain one.',
    apostrophe: 'The line was not sent: an apostrophe counts as a quote mark. Put the whole value in double quotes.',
    commas:
      'Only spaces separate arguments, and commas do not. If a comma belongs to a value, put that value in quotes.',
    pairSigns: 'A name and its value are separated by a space, with no `=` or `:` between them.',
    quote:
      'The line was not sent: quotes must come in pairs, with a space after the closing one. Inside a pair, write `\\"` or `\\\'`.',
    missingSpace: 'A space is missing between two arguments.',
    otherName: 'Redis has another name for that. Did you mean {meant}?',
    misspeltCommand: 'Did you mean {meant}?',
    splitName: '{meant} is one word.',
    relatedCommand: '{command} does not take these arguments, but {meant} does.',
    misspeltOption: 'Did you mean the option {meant}?',
    optionInBrackets: 'In a syntax line, square brackets mark what is optional. They are not typed.',
    unitOfTime: 'A time is a bare number, in the unit that the command sets. Here {given} is written {amount}.',
    numberSigns: 'Redis reads only plain numbers: write {given} as {amount}.',
    separator: 'Only spaces separate arguments. Redis takes any other sign as part of a word.',
    extraWord: 'This command needs no {given}. Leave it out.',
    memberLast: 'Numbers come first, then the member that they belong to.',
    wrongOrder: '{command} takes its arguments in another order.',
    missingWord: 'This command also needs {wanted}.',
    spaces: 'A space starts a new argument. Write {text} to send those words as one.',
    splitValues:
      'A space starts a new argument, so the words of {text} were stored apart, as a value and the next name.',
    noLifetime:
      '{command} has no option for a lifetime, such as {given}. `SET` has one, and `EXPIRE` gives one to any key.',
    lifetimeStored:
      '{command} has no option for a lifetime, so it took {given} as data. `EXPIRE`, sent as a command of its own, gives a key one.',
    searchNotBuilt:
      'The `FT.` commands are Redis Search, which indexes hashes and JSON so that you can query their fields. Keyspace does not have it. To go on, install Redis 8 and follow redis.io/docs/latest/develop/ai/search-and-query. Your other commands work there unchanged.',
    internalsNotBuilt:
      'Redis servers and their tools send this to one another, to copy data or move slots. Programs do not use it, and Keyspace does not have it. To watch that work, open replication or Cluster in the lab.',
    debuggerNotBuilt:
      'Stepping through a script needs a real server and `redis-cli --ldb`. Here, have the script return the value that you want to see.',
    sql: 'Redis does not speak SQL, and has no tables. Each command works on keys: `KEYS *` lists them.',
    unknownCommand: 'A line starts with the name of a command. Tab completes names, and `HELP` lists them.',
    optionAsValue:
      '{given} stands where the value belongs, and was taken for it. Options come after the key and its value.',
    bareLifetime:
      '{given} needs an option before it to be a lifetime: `EX` for seconds, or `PX` for milliseconds. A value with spaces needs quotes.',
    notAnId:
      '{given} stands where an entry’s ID or a length belongs. An ID looks like `1700000000000-0`, and `XADD` makes one for `*`.',
    notALexBound:
      '{given} needs `[` before it to be included in the range, or `(` to be left out. `-` and `+` are the two ends.',
    unpaired:
      '{command} takes names and values in pairs, and one word is left over. Either a word is missing, or a value with spaces needs quotes.',
    miscounted: '{wanted} tells {command} how many follow. Here it is {count}, which does not match them.',
    missing: '{command} needs more: the line ends where {wanted} should come.',
    notANumber: '{given} stands where {wanted} belongs, and is not the kind of number that it takes.',
    misplacedOption:
      '{command} has {given}, but not at this place. Some options exclude each other, and some have a fixed order.',
    textOrPairs:
      '{command} takes one key and one value. Put a value that has spaces in quotes, or use {meant} for several keys.',
    wordAfterText:
      '{command} has no place for {given}. If it belongs with the word before it, put them in quotes together.',
    unexpected: '{command} has no place for {given}.',
    latitudeFirst: 'Redis takes the longitude first, then the latitude. Most maps show them the other way round.',
    sortsNumbers: 'Sorting compares numbers, and here it met something else. `ALPHA` sorts as text.',
    arrayFromTheEnd:
      'Unlike a list, an array has no negative indexes. Its last element is at the length that `ARLEN` gives, less one.',
    arrayRangeTooWide:
      'ARGETRANGE answers for every slot, empty ones too, so it takes a million at most. ARSCAN skips the gaps.',
    arrayLength: 'That is the highest index plus one, gaps included. The number of elements is {count}.',
    arrayCursorBehind:
      'ARINSERT wrote from index 0, over anything that was there. It follows its own cursor, which ARSET does not move. To append, `ARSEEK` to the length first.',
    vectorUnmarked: 'A vector starts with `VALUES`, and then how many numbers follow.',
    vectorBrackets: 'Write a vector without brackets or commas: `VALUES`, how many numbers it has, and then each one.',
    vectorCount: 'The word after `VALUES` says how many numbers follow. Here there are {count}.',
    vectorOfElement: 'To search from an element, put `ELE` before its name.',
    vectorOptions:
      'Every VADD must repeat the options that {key} was made with: `NOQUANT` or `BIN`, and `M`. Leaving them out asks for `Q8` and `M 16`.',
    vectorLength:
      'All vectors of {key} have the same number of dimensions. If it was made with `REDUCE`, every VADD must repeat that.',
    vectorFilter:
      'In a filter, a field starts with a dot and text goes in quotes, as in `.kind == "soup" and .price < 10`. Write `and`, `or` and `not` in lower case, and 1 for true.',
    vectorAttributes:
      'Redis stored these attributes, but they are not a JSON object, so a filter may not find their fields. Write them as `\'{"price": 5}\'`.',
    jsonText:
      'A JSON string needs double quotes of its own. The terminal takes one pair of quotes off, so put single quotes around them.',
    jsonSyntax:
      'JSON is stricter than JavaScript or Python: names and strings take double quotes, no comma comes last, and `true`, `false` and `null` are in lower case.',
    jsonNeedsPath: 'A path goes between the key and the value. `$` is the whole document.',
    jsonOddName:
      'After a dot, a name may have only ASCII letters, digits and a few signs. Put any other in brackets and quotes.',
    jsonNoDocument: '{key} does not exist yet. Make the document first, at the path `$`.',
    jsonNoParent:
      'Nothing was stored. Only the last name of a path can be new: all before it must lead to an object that exists.',
    jsonNoMatch: 'The path matched nothing, which is no error. Names are case-sensitive, and indexes start at 0.',
    notADocument:
      '{key} is of type {type}. The `JSON.` commands work only on a document that `JSON.SET` made, even if a string looks like one.',
    cuckooRate: 'A Cuckoo filter takes a capacity, and no error rate. Smaller buckets make it err less.',
    cuckooSeveral: 'For several items at once, use {meant}.',
    cuckooExists: '{key} is a filter already, and its size is fixed. Reserve one before the first item is added.',
    cuckooFull: 'This filter may grow no further. Delete some items, or build a larger one with `CF.RESERVE`.',
    notACuckooFilter:
      '{key} is of type {type}, not a Cuckoo filter. Redis gives no error here: it answers 0 for every item.',
    digestMissing: 'Adding does not make a t-digest. Create it first.',
    digestPercent: 'A quantile is a share from 0 to 1, so the 99th percentile is `0.99`.',
    digestCount: 'After the destination, say how many digests are to be merged into it.',
    digestTooFew: '`nan` means that there is no estimate. A digest needs at least two numbers.',
    seriesNoTime: 'A sample is a time and then a value. `*` stands for now.',
    seriesDuplicate: 'The series already has a sample at this time, and keeps it. `ON_DUPLICATE LAST` replaces it.',
    seriesTooOld:
      'A series keeps samples only as far back from its newest as its `RETENTION` says, in milliseconds. This one is older.',
    seriesMissing: 'There is no series {key}, and this command does not make one. Create it first.',
    seriesLabelPairs: 'A label is set with two words, as in `LABELS room lab`. Only a filter joins them with `=`.',
    seriesFilter:
      'A filter is one word, such as `room=lab`. At least one must name a value to look for: `room!=lab` alone is not enough.',
    seriesBounds:
      'A range of samples goes from the earlier time to the later, even in reverse. `-` and `+` are the two ends.',
    seriesSeconds: 'This time looks like seconds. A series counts in milliseconds, as `*`, `RETENTION` and buckets do.',
    bloomRemoval:
      'A Bloom filter cannot forget an item, since others may share its bits. Build a new filter without it.',
    bloomRate: 'The error rate comes first, as a number between 0 and 1: `0.01` is 1%. The capacity follows.',
    bloomExists:
      '{key} is a filter already, and its rate and capacity cannot be changed. Reserve before the first add.',
    bloomFull: 'This filter was made not to grow, and has all the items that it was made for. Build a larger one.',
    bloomSeveral: 'This command takes one item. {meant} takes several.',
    sketchMissing:
      'There is no {key}. Unlike most types, this one must be made first, with {maker}, since its size is fixed.',
    sketchRemoval:
      'A sketch cannot count down or forget an item. Keep one for each hour or day, and let the old ones expire.',
    cmsIncrement: 'A count-min sketch counts with `CMS.INCRBY`, and each item needs its increment, even if that is 1.',
    cmsShapes:
      'Sketches are added counter by counter, so the destination and every source need the same width and depth.',
    cmsProbability:
      'The last number is the chance of a bad estimate, so {given} makes a poor sketch. To be 99% sure, give `0.01`.',
    topKShape: 'After k, give the width, the depth and the decay, as in `200 5 0.9`, or none of the three.',
    notABloomFilter:
      '{key} is of type {type}, not a Bloom filter. Redis gives no error here: it answers 0 for every item.',
    notAHyperLogLog: '{key} holds an ordinary string. A HyperLogLog needs a key of its own, which `PFADD` makes.',
    wrongType: '{key} is of type {type}, so this {command} cannot use it. {reader} reads it.',
    notACounter: '{key} holds something other than a 64-bit whole number. For decimals, there is `INCRBYFLOAT`.',
    pattern: '{command} takes exact names, so it looked for one key called {pattern}. Find the names first.',
    sqlWildcard: 'In a pattern, `*` stands for any text. `%` is an ordinary character.',
    channelPattern:
      '`SUBSCRIBE` takes exact names, so it listens to one channel called {pattern}. `PSUBSCRIBE` takes patterns.',
    otherCase: 'Keys are case-sensitive: {key} is not the same key as {other}, which exists.',
    lookalikeKey:
      '{key} only looks like {other}, which exists. A name must match to the last character, punctuation and its width included.',
    otherDatabase: '{key} is in database {there}, and this connection is using database {here}.',
    keyFirst: 'The key comes first, and here that seems to be {key}.',
    memberCase: 'Fields and members are case-sensitive: there is no {given}, but there is {other}.',
    timeInThePast:
      '{given} counts from 1970, not from now. That moment has passed, so {key} is gone. For a lifetime, use `EXPIRE` or `EX`.',
    timestampAsLifetime: '{given} counts from now, and makes {years} years. For a Unix time, use `EXPIREAT` or `EXAT`.',
    typeReplaced: '{key} was of type {type}. {command} replaces a key of any type, so what it held is gone.',
    ttlCleared:
      '{key} had {seconds} s to live, and now never expires: a new value clears the TTL, unless `SET` has `KEEPTTL`.',
    scoresNotRanks: 'Here `0` and `-1` are scores, not positions. For every score, the bounds are `-inf` and `+inf`.',
    ranksNotScores:
      'Here {first} and {second} are ranks, and this set’s ranks go from 0 to {last}. With `BYSCORE`, they are scores.',
    reversedBounds: 'Nothing lies from {first} to {second}: for this command, the bounds are the wrong way round.',
    pastTheEnd: 'Indexes start at 0, so the last element of {key} is at {last}. `-1` also means the last.',
    rangeInBytes: '{command} counts its range in bytes, of 8 bits each. With `BIT`, the range is in bits.',
    cutCharacter:
      '{command} counts bytes, and this range cuts through a character. In UTF-8, a Chinese character takes 3 bytes, and `é` takes 2.',
    emptyPage: 'An empty page is not the end. A scan is over only when its cursor is `0`, so go on from {cursor}.',
    onlyNewEntries:
      '`$` asks for entries that come from now on, and without `BLOCK` there is no wait for any. `0` reads from the start.',
    stillQueueing:
      'This connection is still inside `MULTI`, so commands only queue. `EXEC` runs them, and `DISCARD` drops them.',
    watchedKeyChanged:
      'Nothing ran: {key} was watched, and connection {connection} then changed it with {change}. Watch it, read it and try again.',
    watchedKeyLost: 'Nothing ran: a watched key changed or expired after `WATCH`. Watch it, read it and try again.',
    execAborted: 'A command was refused while queueing, so none of them ran. Start again with `MULTI`.',
    noRollback:
      'An error does not stop a transaction: the commands that did not fail have run, and their changes stay. Redis does not roll back.',
    failedInExec:
      '`QUEUED` does not mean that a command will work. Errors in its values, its options or its key’s type show only when `EXEC` runs it.',
    subscribed: 'A subscribed connection only listens. Use a second connection, or leave this mode.',
    lockedOut:
      'No user who can log in may change the rules now. A real server would need a restart. Here, `@unlock` gives `default` all its rights back, and keeps your data.',
    notLoggedIn:
      'Log in first, with `AUTH password` or `AUTH user password`. If you have lost the password, type `@unlock`: it opens `default` again, and keeps your data.',
    noSuchUser: 'There is no user called {user}. The name comes before the password, and its case counts.',
    userIsOff: '{user} is switched off, as every new user is. The rule `on`, in `ACL SETUSER`, lets it log in.',
    userHasNoPassword: '{user} has no password yet, so none is right. The rule `>secret`, in `ACL SETUSER`, adds one.',
    wrongPassword:
      'That is not a password of {user}. The `>` that added it is no part of it. If you are locked out, `@unlock` opens `default` again, and keeps your data.',
    passwordAlone: 'A password alone is for `default`, which needs none. For another user: `AUTH user password`.',
    commandForbidden:
      'This connection is {user}, and the last of its rules that covers {name} is {rule}. To change rules, use a connection that is `default`, or type `@unlock`.',
    keyForbidden: '{user} may run this command, but not on {name}. It would need {rule}, or a wider key pattern.',
    channelForbidden:
      '{user} may run this command, but not on {name}. It would need {rule}, or a wider channel pattern.',
    patternForbidden: 'To subscribe to the pattern {name}, {user} needs {rule} letter for letter, or `allchannels`.',
    ruleWithoutSign:
      'A rule’s first sign says what it is: `>password`, `+command`, `+@category`, `~key:*` or `&channel`. None of this line’s rules was applied.',
    categoryWithoutAt: 'That is a category of commands, so it needs an `@`: {meant}.',
    patternAfterAll:
      'Rules only add to what a user has, and this one has `*` already. To narrow it, put `resetkeys` or `resetchannels` before the new pattern.',
    noAclFile: 'This server was started with no `aclfile`. Keyspace saves your users along with your data anyway.',
    noCluster: 'This server stands alone. For six that form a cluster, open Lab and choose Cluster.',
    deprecated: '{command} still works, but is deprecated. New code uses {successor}.',
  },
});
