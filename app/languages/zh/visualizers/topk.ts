import type { Translation } from '../../../i18n/catalogue.ts';
import { formatCount as n } from '../../../i18n/format.ts';
import type { messages } from '../../../visualizers/topk/messages.ts';

export default {
  out: '出局',
  free: (count) => `还有 ${n(count)} 个空位。`,
  estimates: '计数是估计值，可能偏小。',
  tooMany: '榜单太长，图里不排名次。TOPK.LIST 可以给出顺序。',
  heap: '最小堆',
  heapNote: '堆顶是下一个出局的。新来的元素只要追平堆顶的计数，就能取代它。',
  onlyPlaces: (drawn, k) => `只画出 ${n(k)} 个位置中的前 ${drawn} 个。`,
  empty: '空位',
  buckets: (item) => `${item} 落到的桶`,
  bucketsNote: '每行一个。归它所有的桶里，最大的就是它的计数。',
  visits: { filled: '原是空桶', raised: '自己的桶', taken: '抢了过来', worn: '磨掉一些', held: '别人的桶' },
  rankColumns: ['名次', '元素', '计数'],
  heapColumns: ['位置', '元素', '计数'],
  holds: (size, k) => `榜单有 ${n(k)} 个名额，现有 ${n(size)} 个元素。`,
  created: (k) => `新建的榜单有 ${n(k)} 个名额。`,
  entered: (item, count) => `${item} 占了一个空位，计数是 ${n(count)}。`,
  pushedOut: (item, count, expelled) => `${item} 的计数达到 ${n(count)}，把 ${expelled} 挤出了榜单。`,
  recounted: (item, count) => `${item} 仍在榜上，计数是 ${n(count)}。`,
  short: (item, count, lowest) => `${item} 的计数是 ${n(count)}，要达到 ${n(lowest)} 才能改变榜单。`,
  bidMany: (items, expelled) =>
    `给 ${n(items)} 个元素计了数，${expelled === 0 ? '没有谁被挤出榜单' : `其中 ${n(expelled)} 个把别人挤出了榜单`}。`,
  queried: (item, isListed) => `${item} ${isListed ? '在' : '不在'}榜上。`,
  queriedMany: (items, listed) => `${n(items)} 个元素${listed === 0 ? '都不' : `中有 ${n(listed)} 个`}在榜上。`,
  counted: (item, count) => `${item} 的估计值是 ${n(count)}。`,
  countedMany: (items) => `查了 ${n(items)} 个元素。`,
  hashedMany: '一条命令带来了许多元素。',
} satisfies Translation<typeof messages>;
