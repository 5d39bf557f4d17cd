import type { Translation } from '../../../i18n/catalogue.ts';
import type { messages } from '../../../shell/settings-messages.ts';

export default {
  title: '设置',
  coaching: '辅导提示',
  coachingHint: '在回复下方解释出错的原因。',
  escapes: '以转义形式显示字节',
  escapesHint: '与 redis-cli 一致：“中”显示为 \\xe4\\xb8\\xad。',
} satisfies Translation<typeof messages>;
