import type { Translation } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import type { messages } from '../../terminal/messages.ts';

export default {
  terminal: '终端',
  connection: (name) => `连接 ${name}`,
  newConnection: '新建连接',
  closeConnection: (name) => `关闭连接 ${name}`,
  output: (name) => `连接 ${name} 的输出`,
  clear: '清空输出',
  input: 'Redis 命令',
  placeholder: '输入命令',
  run: '执行',
  complete: '补全',
  editEval: '在 Lua 编辑器中打开',
  previous: '上一条命令',
  suggestions: '补全建议',
  earlier: '显示更早的输出',
  longReply: (lines) => `较长的回复：共 ${formatCount(lines)} 行`,
  cutShort: '…（复制可得到完整内容）',
  failed: '命令未能执行',
  welcome: '这个标签页里，有一个你自己的 Redis',
  welcomeHint: '像在 redis-cli 里一样输入命令。Tab 补全，↑ 找回上一条。',
  labClient: '提示符里是这个终端所连的服务器。',
  otherClient: '同一台服务器的另一个客户端，看到的是同一批键。',
  states: { blocked: '阻塞中', subscribed: '订阅中', transaction: '事务中', watching: '监视中' },
  notInSandbox: '实验室的操作可能清空沙盒，所以不在沙盒里执行。请先打开“实验室”。',
  unknownAction: (usages) => `没有这个操作。可用的有：${usages}`,
} satisfies Translation<typeof messages>;
