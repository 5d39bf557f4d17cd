import type { messages } from '../../guide/messages.ts';
import type { Translation } from '../../i18n/catalogue.ts';

export default {
  search: {
    title: '搜索与命令参考',
    search: '搜索课程和命令',
    searchHint: '知识点或命令',
    allGroups: '全部内容',
    commands: '搜索结果',
    back: '全部结果',
    found: (count) => `${count} 条结果`,
    noneFound: '没有找到',
    noneFoundHint: '少用几个词，或者换个说法，中英文都可以。',
  },
  searchLoading: '正在加载课程索引…',
  searchFailed: '课程索引没能加载，现在只能搜索命令。刷新页面可以重试。',
  kinds: { lesson: '课程', experiment: '实验', question: '面试题', recap: '小结' },
  stepOf: (lesson, step) => `第 ${step} 步 · ${lesson}`,
  open: { lesson: '打开这一课', step: '打开这一步', experiment: '打开实验', question: '去自测', recap: '打开小结' },
  failed: '这一页没能加载。请检查网络，然后刷新页面。',
  recapOf: (chapter) => `小结：${chapter}`,
  previousChapter: '上一章',
  nextChapter: '下一章',
  interview: '面试题',
  interviewHint: (count) => `共 ${count} 题。先自己答一遍，再点开题目对答案；顺着答案下面的链接，可以亲眼看到它发生。`,
  showAnswers: '显示全部答案',
  hideAnswers: '隐藏全部答案',
  seeIt: '亲眼看看',
  seenIn: (places) => `亲眼看看：${places.join('；')}`,
  experiment: (name) => `实验：${name}`,
  backToQuestion: (number) => `回到第 ${number} 题`,
} satisfies Translation<typeof messages>;
