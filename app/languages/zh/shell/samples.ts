import type { Translation } from '../../../i18n/catalogue.ts';
import type { messages } from '../../../shell/samples/messages.ts';

export default {
  title: '示例数据',
  intro: '每份示例都是一个以 sample: 开头的键，不会影响你自己的键。',
  stories: {
    cities: { name: '世界城市', about: '在地图上按距离搜索。' },
    leaderboard: { name: '排行榜', about: '十二名玩家，按分数排序。' },
    checkIns: { name: '一年的签到记录', about: '每天一位，365 天只占 46 字节。' },
    songs: { name: '相似的歌', about: '五种风格的 500 个向量，沿着图搜索。' },
  },
  million: '一百万个元素',
  millionHint: '看看数据变大之后，什么变了，什么没变。',
  loading: (key) => `正在载入 ${key}`,
  stop: '停止',
  failed: '示例数据载入失败',
  credit: '城市坐标来自 GeoNames，CC BY 4.0。',
} satisfies Translation<typeof messages>;
