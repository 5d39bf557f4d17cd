import type { Translation } from '../../i18n/catalogue.ts';
import type { messages } from '../../ui/messages.ts';

export default {
  close: '关闭',
  copy: '复制',
  copied: '已复制',
  download: '下载',
  loadFailed: '这部分内容无法显示',
  loadFailedHint: '请检查网络，然后刷新页面。',
  reload: '刷新',
  marks: { added: '新增', changed: '修改', read: '读取', removed: '删除' },
  panes: { lesson: '课程', terminal: '终端', keys: '键', picture: '图解' },
} satisfies Translation<typeof messages>;
