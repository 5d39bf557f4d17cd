import type { Translation } from '../../../i18n/catalogue.ts';
import { formatCount } from '../../../i18n/format.ts';
import type { statusMessages } from '../../../terminal/status-messages.ts';

export default {
  status: (name) => `连接 ${name} 的状态`,
  waitingFor: '阻塞等待',
  subscribedTo: '已订阅',
  queued: (count) => `已入队 ${formatCount(count)} 条`,
  refused: '有一条命令被拒绝，EXEC 将放弃整个事务。',
  touched: '已被修改',
  spoiled: '监视的键已被修改，EXEC 不会执行任何命令。',
  free: '停止',
  freeHint: '停止等待（Ctrl+C）',
} satisfies Translation<typeof statusMessages>;
