import { defineMessages } from '../i18n/catalogue.ts';

export const dialogMessages = defineMessages('ui/dialog', {
  copyByHand: 'Copy this text',
  copyRefused: 'The browser does not let this page use the clipboard. The text is selected for you to copy.',
  language: 'Language',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
});
