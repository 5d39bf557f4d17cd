import { decode, encode } from 'cbor-x/index-no-eval';
import { type Arrival, REPLACED } from '../../engine/protocol/relay.ts';
import { currentMessages } from '../i18n/catalogue.ts';
import { useSession } from '../session/store.ts';
import { dismiss, toast } from '../ui/toast.tsx';
import { referrer } from '../ui/reload.ts';
import { reportTo } from './clients.ts';
import { messages } from './messages.ts';
import { followSession, hangUpAll, takeTurn } from './programs.ts';
import { useRelay } from './store.ts';

const RETRY_MS = 2000;

let socket: WebSocket | undefined;
/** Another site can open this page, and choose by its address what is on screen. */
let isUnasked = referrer() === '' ? opener !== null : new URL(referrer()).origin !== location.origin;
/** The workspaces from links and files that the user has agreed to. */
const agreed = new Set<string>();

function needsConsent(): boolean {
  const { id } = useSession.getState();
  return isUnasked || (/^(shared|outside)\//.test(id) && !agreed.has(id));
}

function leave(status: 'asking' | 'replaced' | 'lost'): void {
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = undefined;
  reportTo(undefined);
  void hangUpAll();
  useRelay.setState({ status });
  const t = currentMessages(messages);
  if (status === 'asking') toast(t.ask, { detail: t.askHint, action: { label: t.allow, run: attach } });
  if (status === 'replaced') toast(t.replaced);
  // A relay that is started again finds its tab. A replaced tab waits to be asked, or two would take turns for ever.
  if (status === 'lost') setTimeout(connect, RETRY_MS);
}

async function connect(): Promise<void> {
  const { port, token } = await fetch('relay', { method: 'POST' })
    .then((response) => response.json())
    .catch(() => ({}));
  if (socket) return;
  if (!token) return leave('lost');
  if (needsConsent()) return leave('asking');
  const opening = (socket = new WebSocket(`ws://${location.host}/relay`, token));
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => {
    reportTo((report) => opening.send(encode(report) as Uint8Array<ArrayBuffer>));
    useRelay.setState({ status: 'attached', port });
    toast(currentMessages(messages).attached(port));
  };
  socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => void takeTurn(decode(new Uint8Array(data)) as Arrival[]);
  socket.onclose = ({ code }) => leave(code === REPLACED ? 'replaced' : 'lost');
}

/** Makes this the tab that programs reach, at the user's word. */
export function attach(): Promise<void> {
  isUnasked = false;
  agreed.add(useSession.getState().id);
  dismiss(currentMessages(messages).ask);
  return connect();
}

/** The same, but it asks first if what is on screen may be a stranger's choice, now or later. Call once. */
export function offer(): Promise<void> {
  followSession();
  useSession.subscribe(({ id }, before) => id !== before.id && socket && needsConsent() && leave('asking'));
  return connect();
}
