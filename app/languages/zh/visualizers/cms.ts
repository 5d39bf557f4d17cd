import type { Translation } from '../../../i18n/catalogue.ts';
import { formatCount as n } from '../../../i18n/format.ts';
import type { messages } from '../../../visualizers/cms/messages.ts';

export default {
  estimate: '估计值',
  truth: (count) => `真实值 ${n(count)}`,
  exact: '准确',
  row: (number) => `哈希 ${number}`,
  column: (number) => `第 ${n(number)} 列`,
  smallest: '最小',
  shape: (depth, width) => `共 ${n(depth)} 行，每行 ${n(width)} 个计数器。`,
  onlyParts: '只画出元素附近的一段。',
  onlyRows: (rows) => `只画出 ${rows} 行。`,
  sharers: '谁和它共用最小的计数器',
  sharersNote: '为了画出来，Keyspace 替小 sketch 记下了元素。Redis 不会记。',
  readingColumns: ['行', '列', '计数器'],
  gridColumns: ['行', '起始列', '计数器'],
  holds: (size, total) => `sketch 用 ${n(size)} 个计数器累计了 ${n(total)} 次，不存元素。`,
  created: (depth, width) => `新建的 sketch 有 ${n(depth)} 行，每行 ${n(width)} 个计数器，全是 0。`,
  merged: (sources) => `每个计数器都由 ${n(sources)} 个 sketch 重新算出。`,
  raised: (item, estimate) => `${item} 在每一行都记了数，其中最小的计数器现在是 ${n(estimate)}。`,
  asked: (item, estimate) => `${item} 的计数器里最小的是 ${n(estimate)}。`,
  tooHighBy: (excess) => `这比真实值多 ${n(excess)}，因为每个计数器都有别的元素在用。`,
  raisedMany: (items) => `${n(items)} 个元素在每一行都记了数。`,
  askedMany: (items) => `${n(items)} 个元素各取了自己最小的计数器。`,
  tooHigh: (count) => `其中 ${n(count)} 个估计值偏大。`,
  hashedMany: '对许多元素做了哈希。',
} satisfies Translation<typeof messages>;
