import type { Translation } from '../../../i18n/catalogue.ts';
import { formatCount } from '../../../i18n/format.ts';
import type { messages } from '../../../teacher/share/messages.ts';

export default {
  share: '分享',
  what: '内容',
  thisLesson: (title) => `本课：${title}`,
  thisCourse: '这门课程',
  subjects: { data: '当前的数据', empty: '空白沙盒', course: '全部内置课程' },
  atStep: (step) => `从第 ${step} 步开始`,
  link: '链接',
  copyLink: '复制链接',
  lessonHint: '每个人打开后都有自己的进度。不会上传任何内容。',
  withoutAnswers: '学生拿到的作业不含答案。请保存好教师版，评分要用到它。',
  dataHint: '此刻的键就保存在链接里，不会上传任何内容。对方得到的是一份副本，不影响自己的数据。',
  longLink: (length) =>
    `这个链接有 ${formatCount(length)} 个字符，有些聊天和邮件软件会截断长链接。发出后请自己试一次。`,
  site: '本站的公开地址',
  badSite: '请输入网址，例如 https://example.edu/keyspace/',
  localSite: '这个地址只能在本机打开。请先发布站点，再在这里填写它的地址。',
  embed: '嵌入网页',
  export: '导出',
  open: '打开课程',
  chooseFiles: '选择文件',
  filesHint: '也可以拖到这里。一个 Markdown 文件是一节课；多个文件或它们的 zip 组成一门课程。',
  address: '文件的网址，或 Keyspace 链接',
  openAddress: '打开',
  refused: '无法打开',
  shared: '这是别人分享的沙盒的一份副本。',
  sharedHint: '你自己的沙盒没有变化，点“沙盒”就能回去。',
  startAgain: '重置副本',
} satisfies Translation<typeof messages>;
