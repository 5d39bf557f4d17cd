/** The oldest that have native popovers, as docs/teachers/hosting.md states. CSS is prefixed and lowered for them. */
export const browsers = ['chrome114', 'firefox125', 'safari17', 'ios17'];
