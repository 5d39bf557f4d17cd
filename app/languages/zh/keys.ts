import type { Translation } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import type { messages } from '../../keys/messages.ts';

export default {
  keys: '键',
  count: (shown, all) => (shown === all ? formatCount(all) : `${formatCount(shown)} / ${formatCount(all)}`),
  filter: '筛选键',
  filterPlaceholder: '筛选',
  database: '数据库',
  databaseOption: (db, size) => (size === 0 ? `db ${db}` : `db ${db} · ${formatCount(size)} 个键`),
  keyList: '键列表',
  empty: (db) => (db === 0 ? '还没有键' : `${db} 号数据库里没有键`),
  keysOn: (port) => `${port} 上的键`,
  down: '这台服务器已停机',
  downHint: '启动它，或者把终端连到别的服务器。',
  emptyHint: '命令一创建键，它就会出现在这里。',
  samples: '载入示例数据',
  noMatch: '没有匹配的键',
  noMatchHint: '输入键名的一部分，或 user:* 这样的模式',
  clearFilter: '清除筛选',
  expiresIn: '剩余存活时间',
  encoding: '编码',
  size: {
    string: (count) => `${formatCount(count)} 字节`,
    list: (count) => `${formatCount(count)} 个元素`,
    set: (count) => `${formatCount(count)} 个成员`,
    zset: (count) => `${formatCount(count)} 个成员`,
    hash: (count) => `${formatCount(count)} 个字段`,
    stream: (count) => `${formatCount(count)} 条消息`,
    array: (count) => `${formatCount(count)} 个元素`,
    bloom: (count) => `${formatCount(count)} 个元素`,
    cms: (count) => `${formatCount(count)} 个计数器`,
    topk: (count) => `${formatCount(count)} 个元素`,
    cuckoo: (count) => `${formatCount(count)} 个元素`,
    tdigest: (count) => `${formatCount(count)} 个数`,
    vectorset: (count) => `${formatCount(count)} 个向量`,
  },
} satisfies Translation<typeof messages>;
