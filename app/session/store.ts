import { create } from 'zustand';
import type { Look } from '../../engine/inspect/key-summary.ts';
import type { Subject } from '../../engine/inspect/subject.ts';
import type { CommandSpec } from '../../engine/protocol/spec.ts';
import { DEFAULT_CONNECTION } from '../../engine/protocol/transcript.ts';
import type { WorkspaceStatus } from '../worker/protocol.ts';
import { link } from './link.ts';
import type { Logs } from './log.ts';

export const SANDBOX = 'sandbox';

/** The sandbox or one lesson: a workspace in the worker, and what the page shows of it. */
export interface Session extends WorkspaceStatus {
  id: string;
  logs: Logs;
  /** The connection that drafts go to. */
  active: string;
  /** A picture that the student or a lesson asked for. Unless pinned, it lasts until a command has a subject. */
  chosen: { subject: Subject; pinned: boolean; afterInput: number } | undefined;
  /** By key name: how the student asked to have it drawn, where that is a choice. */
  looks: ReadonlyMap<string, Look>;
}

export const emptySession = (id: string): Session => ({
  id,
  connections: [],
  clock: { offset: 0, pausedAt: undefined },
  nextTimer: Infinity,
  latest: undefined,
  logs: {},
  active: DEFAULT_CONNECTION,
  chosen: undefined,
  looks: new Map(),
});

/** The session on screen. Its id is empty, and it has no connections, until one is opened. */
export const useSession = create<Session>(() => emptySession(''));

/** The time on the session's clock. */
export function sessionNow(): number {
  const { offset, pausedAt } = useSession.getState().clock;
  return pausedAt ?? Date.now() + offset;
}

/** The session's clock, set to show this time now. */
export const clockShowing = ({ pausedAt }: Session['clock'], time: number): Session['clock'] => ({
  offset: time - Date.now(),
  pausedAt: pausedAt === undefined ? undefined : time,
});

/** Every command that the engine has. Empty until it has started. */
export const useSpecs = create<readonly CommandSpec[]>(() => []);
void link.specs().then((specs) => useSpecs.setState(specs, true));

/** A line for a terminal to put in its input, ready to edit. Each draft is a new object. */
export const useDraft = create<{ draft?: { connection: string; line: string } }>(() => ({}));

export const draftLine = (line: string, connection = useSession.getState().active): void =>
  useDraft.setState({ draft: { connection, line } });
