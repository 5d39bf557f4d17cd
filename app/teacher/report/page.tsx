import { type ReactNode, useEffect } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { useLanguage } from '../../i18n/catalogue.ts';
import { languages } from '../../i18n/languages.ts';
import { escapeMarkup } from '../../ui/escape-markup.ts';
import rules from './report.css?inline';

/** A report as an HTML file that needs nothing else, and can run and fetch nothing. */
export function pageOf(title: string, report: ReactNode): string {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(report));
  const body = holder.innerHTML;
  root.unmount();
  return `<!doctype html>
<html lang="${languages[useLanguage.getState()].tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}</title>
<style>${rules}</style>
<body class="report report-page"><main>${body}</main></body>
</html>
`;
}

/** While it is mounted, printing the page prints this alone. A dialog's own content would be cut at one sheet. */
export function Printed({ children }: { children: ReactNode }) {
  useEffect(() => {
    const { classList } = document.documentElement;
    classList.add('report-printing');
    return () => classList.remove('report-printing');
  }, []);
  return createPortal(<div className="report report-print">{children}</div>, document.body);
}
