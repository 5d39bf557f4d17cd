import type { Translation } from '../../../i18n/catalogue.ts';
import { formatCount as n } from '../../../i18n/format.ts';
import type { messages } from '../../../visualizers/json/messages.ts';

export default {
  root: '根',
  object: (size) => `${n(size)} 个成员`,
  array: (size) => `${n(size)} 个元素`,
  more: (count) => `展开其余 ${n(count)} 个`,
  nextOf: (page, count) => `还有 ${n(count)} 个，展开 ${n(page)} 个`,
  others: (count) => `及另外 ${n(count)} 个`,
  was: '原为',
  columns: ['路径', '类型', '值'],
  holds: (size) => `连同对象和数组在内，共有 ${n(size)} 个值。`,
  created: '新文档已存成一棵树。',
  readWhole: '路径指向根，也就是整个文档。',
  readSeveral: '按多条路径读取了文档。',
  matched: (path, count) => (count === 0 ? `${path} 没有匹配到任何值。` : `${path} 匹配到 ${n(count)} 个值。`),
  matchedFirst: (path, count) => `${path} 匹配到 ${n(count)} 个值，但不以 $ 开头的路径只读第一个。`,
  added: (what) => `新增了 ${what}。`,
  changed: (what) => `替换了 ${what}。`,
  removed: (what) => `删除了 ${what}。`,
  values: (count) => `${n(count)} 个值`,
  editedMany: '修改的值太多，这里不再逐个计数。',
  untouched: '文档没有变化。',
} satisfies Translation<typeof messages>;
