/** Options come in the query or, where they are long or private, in the fragment, which no server sees. */
export const optionsOf = ({ search, hash }: Pick<URL, 'search' | 'hash'>): URLSearchParams =>
  new URLSearchParams(`${search}&${hash.slice(1)}`);

/** An exported file carries the query and fragment that it was made for. */
const carried = globalThis.document?.querySelector<HTMLMetaElement>('meta[name="keyspace-address"]')?.content;

const carriedAddress = carried && new URL(carried, 'file:///');

/** Another lesson in the file's own address wins, unless a course platform, which adds to it, is to get the score. */
const carriedAt = (own: string) =>
  (carried?.includes('scorm=') || !/[?&#](lesson|lab|open)=/.test(own)) && carriedAddress;

const first = globalThis.location?.href ?? '';

/** The address that the page was opened at. */
export const pageAddress = carriedAt(first) || new URL(first, 'file:///');

export const presentAddress = (): Pick<URL, 'search' | 'hash'> => carriedAt(location.href) || location;

export const pageOptions = optionsOf(pageAddress);

/** `?embed=1`: the compact layout, which never takes the focus by itself and saves no preferences. */
export const isEmbedded = pageOptions.get('embed') === '1';

/** Tells an embed's banner and main part from those of the page around it. */
export const landmarkName = isEmbedded ? 'Keyspace' : undefined;

/** `?save=off`: nothing is stored, and each visit starts afresh. */
export const isTransient = pageOptions.get('save') === 'off';

/** `?scorm=1`: a SCORM package, where the course platform says who the student is. */
export const isOnPlatform = pageOptions.has('scorm');

/** Whether the browser can be handed to another student, whose work is then kept apart. */
export const mayChangePerson = !isTransient && !isOnPlatform;

/** The items of an option such as `panes=lesson,keys`, in lower case. Undefined if it has none. */
export const listOption = (name: string): string[] | undefined =>
  pageOptions
    .get(name)
    ?.toLowerCase()
    .match(/[^\s,]+/g) ?? undefined;

/** `?allow=`: only some commands may run, so nothing that loads data by another way is offered. */
export const isRestricted = listOption('allow') !== undefined;
