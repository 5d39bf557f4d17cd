import type { Translation } from '../../i18n/catalogue.ts';
import type { messages } from '../../shell/messages.ts';

export default {
  title: 'Keyspace：看得见内部的 Redis',
  resize: (pane) => `调整大小：${pane}`,
  stage: '显示的面板',
  learn: '学习',
  teach: '教学',
  search: '搜索',
  menu: '菜单',
  actions: {
    scriptEditor: '脚本编辑器',
    reference: '搜索与命令参考',
    lab: '实验室',
    sandbox: '沙盒',
  },
  languageFailed: (name) => `未能载入 ${name}`,
  start: {
    failed: 'Redis 未能启动',
    late: 'Redis 还没有启动',
    hint: '请检查网络。Keyspace 会继续尝试，已保存的内容不受影响。如果是在课程页面里，可以试试在新标签页中打开此框架。',
  },
} satisfies Translation<typeof messages>;
