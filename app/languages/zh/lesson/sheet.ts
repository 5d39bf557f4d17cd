import type { Translation } from '../../../i18n/catalogue.ts';
import type { sheetMessages } from '../../../lesson/sheet/messages.ts';

export default {
  startingData: '初始数据',
  valuesVary: '这份作业里的数值因学号而异，请以 Keyspace 显示给你的为准。',
  loads: (file) => `载入 ${file}`,
  moreLines: (count) => `……还有 ${count} 行`,
  answer: (number) => `答案 ${number}`,
  answers: '答案',
  atTheEnd: (number) => `见文末的答案 ${number}。`,
  isRight: (choice) => `${choice} 正确。`,
  isWrong: (choice) => `${choice} 不对。`,
  called: '调用方式：',
  calledAtOnce: '这些调用同时进行：',
  breakItLive: '答案是一种命令的执行顺序。在 Keyspace 里打开这一课，可以自己找，也可以让它演示。',
  courseTitle: 'Redis 教程：边学边运行',
  courseSummary: (lessons) =>
    `${lessons} 节 Redis 短课，从第一条 SET 讲到集群。可以在这里阅读，也可以直接在浏览器里运行，无需安装。`,
  pageTitle: (lesson) => `${lesson} · Redis 教程 · Keyspace`,
  allLessons: '全部课程',
  contents: '指南首页',
  languages: '语言',
  neighbours: '上一课与下一课',
  previous: '上一课',
  following: '下一课',
  minutes: (count) => `${count} 分钟`,
  openLive: '动手学这一课',
  startLive: '开始动手学',
  liveHint: '在浏览器里运行命令，看数据怎样变化，答案会自动检查。',
} satisfies Translation<typeof sheetMessages>;
