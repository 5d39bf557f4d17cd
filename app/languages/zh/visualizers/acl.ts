import type { Use } from '../../../../engine/inspect/captions/acl.ts';
import type { Translation } from '../../../i18n/catalogue.ts';
import { formatCount } from '../../../i18n/format.ts';
import type { messages } from '../../../visualizers/acl/messages.ts';

const wants: Record<Use, (name: string) => string> = {
  read: (name) => `允许它读取键 ${name}`,
  write: (name) => `允许它写入键 ${name}`,
  both: (name) => `同时允许它读写键 ${name}`,
  know: (name) => `能匹配键 ${name}`,
  channel: (name) => `能匹配频道 ${name}`,
  pattern: (name) => `与 ${name} 一字不差`,
};

export default {
  rows: { commands: '命令', keys: '键', channels: '频道' },
  uses: { read: '读取', write: '写入', both: '读写', know: '查看', channel: '使用', pattern: '订阅' },
  run: '执行',
  verdicts: { allowed: '允许', refused: '拒绝' },
  none: '无',
  noMatch: '没有模式允许',
  always: '始终允许',
  overruled: '被覆盖',
  anyPassword: '任意密码',
  passwords: (count) => (count === 0 ? '未设密码' : `${count} 个密码`),
  selector: (place) => `或者选择器 ${place}`,
  more: (count) => `还有 ${formatCount(count)} 条`,
  moreSelectors: (count) => `还有 ${formatCount(count)} 个选择器`,
  moreUsers: (count) => `还有 ${formatCount(count)} 个用户`,
  strangers: '尚未登录',
  connection: (name) => `连接 ${name}`,
  user: '用户',
  login: '登录',
  connections: '连接',

  dryRun: '命令没有真正执行。',
  allowed: (user, command, rule, selector) =>
    `${user} 可以执行 ${command}，依据是${selector > 0 ? `选择器 ${selector} 里的` : ''} ${rule}。`,
  granted: (name, rule) => `${rule} 涵盖了 ${name}。`,
  free: (command) => `任何规则都不能禁止 ${command}。`,
  forbidden: (user, command, rule, hasSelectors) =>
    `${user} 不能执行 ${command}：涉及它的最后一条规则是 ${rule}${hasSelectors ? '，也没有选择器允许它' : ''}。`,
  unmatched: (user, command, name, use, hasSelectors) =>
    `${hasSelectors ? '整条命令必须由同一组规则放行。在最接近的那一组里，' : ''}${user} 可以执行 ${command}，但没有哪个模式${wants[use](name)}。`,
  made: (user) => `新建了用户 ${user}。`,
  changed: (user) => `这些规则叠加在 ${user} 原有的规则之上。`,
  off: (user) => `${user} 处于停用状态，无法登录。`,
  noPassword: (user) => `${user} 还没有密码，无法登录。`,
  loggedIn: (connection, user) => `${connection} 现在以 ${user} 的身份登录。`,
  turnedAway: (connection) => `${connection} 登录失败，身份保持不变。`,
  stranger: (connection) => `${connection} 必须先登录。`,
  deleted: (count) =>
    count === 0 ? '没有删除任何用户。' : `删除了 ${formatCount(count)} 个用户，相应的连接都已断开。`,
  users: (count) => `这台服务器有 ${formatCount(count)} 个用户。`,
} satisfies Translation<typeof messages>;
