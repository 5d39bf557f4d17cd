import { decodeUtf8 } from '../engine/protocol/bytes.ts';
import { CommandError } from '../engine/protocol/errors.ts';
import { listen, LOOPBACK } from './listen.ts';
import { RespHost } from './resp/host.ts';
import { UserError } from './user-error.ts';

function start(aclPath: string | undefined): RespHost {
  try {
    return new RespHost(aclPath);
  } catch (thrown) {
    if (!(thrown instanceof CommandError)) throw thrown;
    throw new UserError(decodeUtf8(thrown.text.replace(/^ERR /, '')) ?? thrown.text);
  }
}

export async function resp(port: number, aclPath?: string): Promise<void> {
  const host = start(aclPath);
  const listening = await listen(host.listener, port);
  console.log(`Keyspace answers as Redis on ${LOOPBACK}:${listening}. Try: redis-cli -p ${listening}`);
}
