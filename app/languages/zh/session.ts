import type { Translation } from '../../i18n/catalogue.ts';
import type { messages } from '../../session/messages.ts';

export default {
  stopped: '已停止。数据保持这条命令执行前的样子。',
  failed: (cause) => `Keyspace 无法执行（${cause}）。数据保持原样。`,
  restored: '数据已恢复。连接是新建的：位于 0 号库，没有登录、事务、监视或订阅。',
  working: '正在处理…',
  stop: '停止',
  notDownloaded: '这条命令所需的代码未能下载。请重试，或刷新页面。数据保持原样。',
  restoredOne: '已恢复数据的一份副本，其他副本在“已保存的内容”里。',
  tooManyCopies: '内容太多，一个文件放不下。请单独下载较大的副本。',
} satisfies Translation<typeof messages>;
