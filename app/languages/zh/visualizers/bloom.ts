import type { Translation } from '../../../i18n/catalogue.ts';
import { formatCount as n } from '../../../i18n/format.ts';
import type { messages } from '../../../visualizers/bloom/messages.ts';

export default {
  show: '显示',
  tabs: { bits: '各个位', rate: '误判率' },
  noted: (_, rate) => `个元素已记入 · 误判率 ${rate}`,
  promise: '不保存元素。说不在，一定不在；说在，只是可能在。',
  hashedTo: (hashes, shown) => `哈希到 ${n(hashes)} 个位置${shown < hashes ? `，画出其中 ${shown} 个` : ''}`,
  verdicts: { absent: '一定不在', given: '可能在', maybe: '可能在', falsePositive: '误判' },
  addVerdicts: { absent: '新元素', given: '加过了', maybe: '可能加过', falsePositive: '误判' },
  grid: (ones, bits) => `${n(bits)} 位中有 ${n(ones)} 位是 1`,
  onlyRows: '只画出它落到的那几行。',
  owners: '这些位是谁置的',
  ownersNote: '为了画出来，Keyspace 替小过滤器记下了元素。Redis 不会记。',
  layers: (count) => `共 ${n(count)} 层`,
  layersNote: (count) => (count === 1 ? '横条表示 1 所占的比例。' : '新元素写入最后一层，查询时每层都要问。'),
  layer: (number) => `第 ${number} 层`,
  taken: (count, capacity) => `已装 ${n(count)} / ${n(capacity)}`,
  plot: '误判率随 1 的比例变化的曲线',
  plotTitle: '越满，越容易误判',
  plotNote: (hashes) => `没加过的元素，只要它的 ${n(hashes)} 个位置碰巧都是 1，就会被放行。`,
  axis: '1 所占的比例',
  now: (rate) => `现在 ${rate}`,
  atCapacity: '装满时',
  trial: '实测',
  trialNote: (expected, isSure) =>
    `按 1 的比例推算是 ${expected}。${isSure ? '' : '这里假定你没加过 stranger:1 这样的名字。'}`,
  tried: (passed, tried, rate) => `编了 ${n(tried)} 个名字去试，有 ${n(passed)} 个会被放行，占 ${rate}。`,
  catchOne: '当场抓一个：',
  spotColumns: ['哈希', '位置', '原值', '置位者'],
  layerColumns: ['层', '元素', '容量', '位数', '1 的个数', '哈希个数', '误判率'],
  holds: (size) => `过滤器记入了 ${n(size)} 个元素，但只存位，不存元素。`,
  holdsNone: '过滤器还没有记入元素。',
  created: (bits, hashes) => `新建的过滤器有 ${n(bits)} 位，每个元素算 ${n(hashes)} 个位置。`,
  grew: (layer, bits) => `过滤器满了，于是加了第 ${layer} 层，有 ${n(bits)} 位。`,
  full: '过滤器满了，而且不能扩容。',
  offered: {
    absent: (item, zeros) => `${item} 把 ${n(zeros)} 个位从 0 置成了 1。`,
    given: (item) => `${item} 以前加过，它的位早已是 1。`,
    maybe: (item) => `${item} 的位已经全是 1，所以没有变化。`,
    falsePositive: (item) => `${item} 是新的，但它的位都被别的元素置成了 1，过滤器误以为加过。`,
  },
  asked: {
    absent: (item, zeros) => `${item} 有 ${n(zeros)} 个位是 0，所以一定没加过。`,
    given: (item) => `${item} 的位全是 1，它也确实加过。`,
    maybe: (item) => `${item} 的位全是 1，所以可能加过。`,
    falsePositive: (item) => `误判：${item} 从没加过，但它的位都被别的元素置成了 1。`,
  },
  offeredMany: (items, passed) =>
    passed === 0
      ? `${n(items)} 个元素对应的位都置成了 1。`
      : `${n(items)} 个元素中，有 ${n(passed)} 个的位已经全是 1。`,
  askedMany: (items, passed) =>
    passed === 0 ? `${n(items)} 个元素都有位是 0。` : `${n(items)} 个元素中，有 ${n(passed)} 个的位全是 1。`,
  falsely: (count) => `其中 ${n(count)} 个是误判。`,
  hashedMany: '对许多元素做了哈希。',
  plain: {
    holds: (size) => `过滤器记入了 ${n(size)} 个元素。`,
    created: () => '新建了一个过滤器。',
    grew: () => '过滤器满了，于是扩了容。',
    offered: {
      absent: (item) => `${item} 是新元素，已记入。`,
      given: (item) => `${item} 以前加过。`,
      maybe: (item) => `${item} 可能以前加过，所以没有变化。`,
      falsePositive: (item) => `${item} 是新的，过滤器却误以为加过。`,
    },
    asked: {
      absent: (item) => `${item} 一定没加过。`,
      given: (item) => `过滤器说 ${item} 可能在，它也确实加过。`,
      maybe: (item) => `${item} 可能加过。`,
      falsePositive: (item) => `误判：${item} 从没加过，过滤器却放行了。`,
    },
    offeredMany: (items, passed) =>
      passed === 0 ? `记入了 ${n(items)} 个元素。` : `${n(items)} 个元素中，有 ${n(passed)} 个像是已经加过。`,
    askedMany: (items, passed) =>
      passed === 0 ? `${n(items)} 个元素一定都不在。` : `${n(items)} 个元素中，有 ${n(passed)} 个可能在。`,
    hashedMany: '一条命令带来了许多元素。',
  },
} satisfies Translation<typeof messages>;
