import type { Translation } from '../../../i18n/catalogue.ts';
import type { messages } from '../../../shell/menu/messages.ts';

export default {
  groups: { work: '练习', data: '数据', teach: '分享', class: '教学', view: '显示', help: '帮助' },
  actions: {
    openScript: '运行文件…',
    copyHistory: '复制历史为…',
    samples: '示例数据',
    loadData: '载入数据文件',
    undo: '撤销',
    redo: '重做',
    timeline: '时间线',
    exportImport: '已保存的内容',
    share: '分享',
    embed: '嵌入网页',
    export: '导出与发布',
    print: '打印这一课',
    openLesson: '打开课程…',
    lessonEditor: '编写课程',
    classPage: '班级成绩',
    projector: '投影模式',
    handIn: '提交学习结果',
    afresh: '换一位同学',
    settings: '设置',
    studentsGuide: '学生指南',
    teachersGuide: '教师指南',
    about: '关于与快捷键',
  },
  hide: { lesson: '收起课文', picture: '收起键与图解' },
  show: { lesson: '展开课文', picture: '展开键与图解' },
} satisfies Translation<typeof messages>;
