import type { Translation } from '../../../i18n/catalogue.ts';
import type { messages } from '../../../teacher/result/messages.ts';

export default {
  title: '提交学习结果',
  name: '你的姓名',
  numberFixed: '作业的数据取决于这个学号。要改，请在作业里点“更改”。',
  nameNeeded: '请先填写姓名，老师才知道这是谁的。',
  notYours: '不是你做的？从头开始',
  studentId: '学号',
  optionalId: '学号（选填）',
  steps: (done, all) => `已完成 ${done}/${all} 步`,
  gathering: '正在检查你的作答…',
  unreplayable:
    '如果某一步用到了导入的 dump.rdb 或上次访问时的作答，老师将无法确认，因为文件里没有这些内容。课程或判定规则改动后，原来的命令通不过的步骤也是如此。',
  tooLarge: (megabytes) => `这个文件超过了 ${megabytes} MB，老师的页面打不开。请用更少的数据重做最长的几步。`,
  redo: (step) => `重做第 ${step} 步`,
  nothing: '还没有可提交的内容。请先打开一节课，完成其中一步。',
  contents:
    '文件里有你的姓名、每道练习中输入的命令及其时间、你的选择，以及你查看过的提示和答案。本页不会上传任何内容，请把文件交给老师。',
} satisfies Translation<typeof messages>;
