import { asBytes, type Bytes } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { type AclFile, DEFAULT_USER, openUser, type User } from '../../server/access.ts';
import { weightOf } from '../../server/holdings.ts';
import type { Server } from '../../server/server.ts';
import { lineOf } from './describe.ts';
import { faultOf, hasSpaces, joinSelectors, newUser, UNKNOWN } from './rules.ts';
import { dropSubscribers } from './subscribers.ts';
import { checkRoom, hangUpOn, replaceUsers, sortedUsers, usersOf } from './users.ts';

const NO_FILE =
  'ERR This Redis instance is not configured to use an ACL file. You may want to specify users via the ACL SETUSER command and then issue a CONFIG REWRITE (assuming you have a Redis configuration file set) in order to store users in the Redis configuration.';

const fileOf = ({ host }: Server): AclFile => host.aclFile ?? fail(NO_FILE);

export function saveUsers(server: Server): void {
  const text = sortedUsers(server).map(([name, user]) => `${lineOf(name, user)}\n`);
  if (!fileOf(server).write(asBytes(text.join(''))))
    fail('ERR There was an error trying to save the ACLs. Please check the server logs for more information');
}

/** Only a rule that names a command is quoted, since another could hold a password. */
function faultsIn(server: Server, user: User, words: Bytes[], place: string): string[] {
  const { rules, unclosed } = joinSelectors(words);
  if (unclosed !== undefined) return [`${place}: Unmatched parenthesis in selector definition.`];
  let isFirstSlip = true;
  return rules.flatMap((rule) => {
    const fault = faultOf(server, user, rule);
    if (fault === UNKNOWN) return `${place}: Error in applying operation '${rule}': ${fault}. `;
    if (fault === undefined || !isFirstSlip) return [];
    isFirstSlip = false;
    return `${place}: ${fault}. `;
  });
}

function readUsers(server: Server, path: string, text: string): Map<string, User> {
  const users = new Map<string, User>();
  const faults = text.split('\n').flatMap((line, index) => {
    const words = line.replace(/^[ \t\r]+|[ \t\r]+$/g, '').split(' ') as Bytes[];
    const [keyword, name, ...rest] = words;
    const place = `${path}:${index + 1}`;
    if (keyword === '' || keyword!.startsWith('#')) return [];
    checkRoom(weightOf(words));
    if (keyword !== 'user' || name === undefined)
      return `${place} should start with user keyword followed by the username. `;
    if (hasSpaces(name)) return `'${place}: username '${name}' contains invalid characters. `;
    if (users.has(name)) return `WARNING: Duplicate user '${name}' found on line ${index + 1}. `;
    users.set(name, newUser(server));
    return faultsIn(server, users.get(name)!, rest, place);
  });
  if (faults.length > 0)
    fail(
      `ERR ${faults.join('')}WARNING: ACL errors detected, no change to the previously active ACL rules was performed`,
    );
  return users;
}

/** All of the file's users take the place of all the server's, or nothing changes. */
export function loadUsers(server: Server): void {
  const file = fileOf(server);
  const found = file.read();
  if (typeof found !== 'string') fail(`ERR Error loading ACLs, opening file '${file.path}': ${found.failure}`);
  const before = usersOf(server);
  const users = new Map([[DEFAULT_USER, openUser()], ...readUsers(server, file.path, found)]);
  replaceUsers(server, users);
  hangUpOn(server, ({ user }) => user !== undefined && !users.has(user));
  // Redis has replaced the default user by the time that it compares, so that one's subscribers stay.
  for (const [name, user] of users)
    if (name !== DEFAULT_USER && before.has(name)) dropSubscribers(server, name, before.get(name)!, user);
}
