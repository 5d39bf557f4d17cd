import styles from './Output.module.css';

const lineParts = /^((?: *\d+[)~#] )*)(\([a-z ]+\)|OK$|QUEUED$)?(.*)$/s;

/** One line of a reply. */
export function Line({ text }: { text: string }) {
  const [, numbering, label = '', value] = lineParts.exec(text)!;
  const tone = label === '(error)' ? styles.error : /^[OQ]/.test(label) ? styles.status : undefined;
  return (
    <>
      {numbering && <span className={styles.faint}>{numbering}</span>}
      {label && <span className={tone ?? styles.faint}>{label}</span>}
      {tone && value ? <span className={tone}>{value}</span> : value}
    </>
  );
}
