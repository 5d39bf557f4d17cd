import type { Translation } from '../../../../i18n/catalogue.ts';
import { formatCount } from '../../../../i18n/format.ts';
import type { messages } from '../../../../visualizers/frame/figure-messages.ts';

export default {
  asText: '以文字显示',
  replay: '逐步回放',
  previousStep: '上一步',
  nextStep: '下一步',
  stepOf: (step, count) => `第 ${step} 步，共 ${count} 步`,
  steps: (count) => `共 ${count} 步`,
  position: '位置',
  earlier: '向前',
  later: '向后',
  range: (first, last, total) => `${formatCount(first)}–${formatCount(last)}，共 ${formatCount(total)}`,
  answerColumns: ['元素', '结果'],
  moreAnswers: (count) => `还有 ${formatCount(count)} 个`,
  waiting: '等待中',
  waitingNote: '先到先得。',
  commandsFor: (element) => `可用于 ${element} 的命令`,
  dismiss: '收起',
  outOfReach: (connection) => `${connection} 现在无法切换到图中的服务器或库`,
  outOfReachHint: '请先结束它正在做的事，或者另开一个终端。',
} satisfies Translation<typeof messages>;
