import type { Translation } from '../../../i18n/catalogue.ts';
import { formatCount as n } from '../../../i18n/format.ts';
import type { messages } from '../../../visualizers/vectorset/messages.ts';

export default {
  plot: '按向量摆放的元素',
  graph: '图的各层，以及搜索走过的路',
  query: '查询',
  trueToScale: '只看从 0 出发的方向：夹角越小越相似。',
  flattened: (dimensions, percent) =>
    `这是把 ${n(dimensions)} 维压成二维的投影，保留了 ${percent}% 的差异。远近仅供参考，以分数为准。`,
  sampled: (drawn, size) => `共 ${n(size)} 个元素，画出其中 ${n(drawn)} 个。`,
  sampledLinks: (drawn, size) => `${n(size)} 个里只画出 ${n(drawn)} 个，以及它们之间的连线。`,
  projection: (dimensions) => `${n(dimensions)} 维的投影`,
  closeUp: '放大结果',
  refused: '空心的没有通过筛选。',
  ranking: '最相似的元素',
  more: (count) => `还有 ${n(count)} 个`,
  vector: '向量',
  attributes: '属性',
  layer: (layer) => `第 ${layer} 层`,
  graphNote: '第 0 层有全部元素，每往上一层大约只剩四分之一。',
  measured: (measured, size) => `这次搜索比较了 ${n(size)} 个元素中的 ${n(measured)} 个。`,
  scanned: 'TRUTH 不走图，而是逐个比较所有元素。',
  stop: (layer, name, score) => `在第 ${layer} 层走到 ${name}，相似度 ${score}。`,
  dotColumns: ['元素', '横坐标', '纵坐标', '名次', '相似度'],
  stopColumns: ['步骤', '层', '元素', '相似度'],
  nodeColumns: ['元素', '最高层', '第 0 层画出的连线'],
  holds: (size, dimensions) => `集合里有 ${n(size)} 个 ${n(dimensions)} 维向量。`,
  deeds: {
    added: (name) => `加入了 ${name}。`,
    moved: (name) => `${name} 已经存在，换成了这次给的向量。`,
    removed: (name) => `删除了 ${name}。`,
    labelled: (name) => `设置了 ${name} 的属性。`,
    unlabelled: (name) => `${name} 现在没有属性。`,
    present: (name) => `${name} 在集合里。`,
    absent: (name) => `${name} 不在集合里。`,
  },
  found: (count, best) => (count === 1 ? `找到了 ${best}。` : `找到 ${n(count)} 个元素，最相似的是 ${best}。`),
  foundLike: (count, best, element) =>
    `以 ${element} 为查询，找到 ${n(count)} 个元素。不算它自己，最相似的是 ${best}。`,
  foundItself: (element) => `只找到 ${element} 自己。`,
  foundNone: '没有找到符合条件的元素。',
} satisfies Translation<typeof messages>;
