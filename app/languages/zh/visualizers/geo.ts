import type { Translation } from '../../../i18n/catalogue.ts';
import { formatCount as n } from '../../../i18n/format.ts';
import type { messages } from '../../../visualizers/geo/messages.ts';

export default {
  map: '地图。方向键平移，加号和减号缩放，回车键列出针对中心点的命令。',
  members: '成员',
  zoomIn: '放大',
  zoomOut: '缩小',
  fitAll: '显示全部成员',
  showBits: '显示分数的二进制位',
  streets: '街道图',
  streetsHint: '从 openstreetmap.org 加载地图瓦片',
  streetsFailed: '街道图加载失败。内置地图不需要联网。',
  longitude: '经度',
  latitude: '纬度',
  score: '分数',
  bitsLabel: (bits) => `分数的二进制形式，经度位和纬度位交替排列：${bits}`,
  verdicts: { hit: '命中', surplus: '超出 COUNT', miss: '算过，在范围外', unseen: '无需计算' },
  returned: (count, drawn) => `命中 ${n(count)} 个${drawn < count ? `，画出其中 ${n(drawn)} 个` : ''}`,
  cell: '扫描的格子',
  columns: ['成员', '经度', '纬度', '搜索结果'],
  crowd: (count) => `附近有 ${n(count)} 个地点`,

  some: (count) => `${count} 个地点`,
  holds: (count) => `共 ${n(count)} 个地点。点击地图可以添加或搜索。`,
  added: (who) => `添加了 ${who}：经纬度合成了一个 52 位的分数。`,
  moved: (who, place) => `${who} 的分数变了，位置随之移到 ${place}。`,
  tally: (added, moved, skipped) =>
    `新增 ${n(added)} 个地点${moved ? `，移动 ${n(moved)} 个` : ''}${skipped ? `，跳过 ${n(skipped)} 个` : ''}。`,
  removedOne: (who) => `移除了 ${who}，和移除有序集合的普通成员一样。`,
  removedMany: (count) => `移除了 ${n(count)} 个地点。`,
  decoded: (who, place) => `${who} 的分数解码为 ${place}，即它所在小格的中心。`,
  decodedMany: (count) => `这 ${n(count)} 个分数各自解码为所在小格的中心。`,
  hashed: (who, text) => `${who} 位于标准 geohash 格子 ${text}；相邻的地点大多有相同的前缀。`,
  notPlaces: '这么小的分数当作坐标来读，都落在地图的西南角。地图用的分数要由 GEOADD 生成。',
  absent: (who) => `地图上没有 ${who}。`,
  apart: (from, to, distance) => `${from} 与 ${to} 的球面最短距离是 ${distance}。`,
  circle: (radius) => `在 ${radius} 以内`,
  box: (width, height) => `在 ${width} × ${height} 的矩形内`,
  searched: (cells, checked, inside, where, returned) =>
    `扫描 ${cells} 个 geohash 格子，计算了 ${n(checked)} 个地点：${n(inside)} 个${where}${returned < inside ? `，COUNT 只取 ${n(returned)} 个` : ''}。`,
  cellStep: (cell, bits, from, checked, inside) =>
    `第 ${cell} 格是前 ${bits} 位与 ${from} 相同的那些分数：${checked ? `有 ${n(checked)} 个地点，${n(inside)} 个在范围内` : '里面没有地点'}。`,
  bitsStep: (pair, east, north, width, height) =>
    `第 ${pair} 对：${east ? '1 取东' : '0 取西'}半边，${north ? '1 取北' : '0 取南'}半边，范围缩小到约 ${width} × ${height}。`,
} satisfies Translation<typeof messages>;
