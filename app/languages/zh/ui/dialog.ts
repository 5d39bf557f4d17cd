import type { Translation } from '../../../i18n/catalogue.ts';
import type { dialogMessages } from '../../../ui/dialog-messages.ts';

export default {
  copyByHand: '复制这段文本',
  copyRefused: '浏览器不允许本页使用剪贴板。文本已选中，请手动复制。',
  language: '语言',
  theme: '主题',
  themes: { system: '跟随系统', light: '浅色', dark: '深色' },
} satisfies Translation<typeof dialogMessages>;
