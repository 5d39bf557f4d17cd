import type { Translation } from '../../../i18n/catalogue.ts';
import { formatCount } from '../../../i18n/format.ts';
import type { messages } from '../../../visualizers/frame/key-messages.ts';

export default {
  showAs: '显示方式',
  looks: { string: '字符串', bitmap: '位图', hll: '计数', zset: '排行', geo: '地图' },
  inside: '底层结构',
  insideHint: '看看 Redis 怎样存放这个键',
  insides: {
    string: '字节',
    packed: '字节',
    ziplist: '旧版 ziplist',
    memory: '内存',
    skiplist: '跳表',
    geo: 'Geohash',
    hyperloglog: '寄存器',
    bloom: '位数组',
    cuckoo: '桶',
    cms: '计数器',
    topk: '最小堆',
    tdigest: '质心',
    array: '分片',
    vectorset: '分层图',
    dict: '哈希表',
  },
  data: '数据',
  converted: (before, after) => `这个键从 ${formatCount(before)} 字节变成了 ${formatCount(after)} 字节。`,
  encoding: '底层编码，即 OBJECT ENCODING 的结果',
  database: (db) => `${db} 号库`,
  missing: (key) => `键 ${key} 不存在`,
  went: {
    del: '它已被删除。',
    expired: '它已过期。',
    evicted: '为了腾出内存，它被淘汰了。',
    rename_from: '它已被改名。',
    move_from: '它已移到别的库。',
  },
  missingHint: '读取不存在的键不会报错，也不会创建它。',
} satisfies Translation<typeof messages>;
