// The word lists that are used to tell a team from a player's name. Words are separated by spaces.
// They are in simplified characters, and match their traditional and variant forms too.
#pragma once

#include <string_view>

namespace xiangqi {

/// The places and industries that a team may be named after.
inline constexpr std::string_view kTeamPlaces =
    // Provinces, and the common misspellings of 安徽 and 宁夏.
    "北京 天津 上海 重庆 河北 山西 辽宁 吉林 黑龙江 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 "
    "广东 海南 四川 贵州 云南 陕西 陜西 甘肃 青海 台湾 内蒙古 内蒙 广西 西藏 宁夏 新疆 香港 澳门 "
    "安微 宁厦 "
    // Regions.
    "东北 华北 华东 华南 华中 西北 西南 中南 南方 北方 美东 美西 加东 加西 加中 东马 西马 "
    "东马来西亚 西马来西亚 "
    // Cities.
    "哈尔滨 长春 沈阳 大连 鞍山 抚顺 盘锦 大庆 石家庄 唐山 邯郸 邢台 太原 呼和浩特 济南 青岛 潍坊 "
    "烟台 威海 郑州 洛阳 开封 安阳 西安 兰州 西宁 银川 乌鲁木齐 南京 苏州 无锡 常州 徐州 扬州 镇江 "
    "南通 泰州 淮安 连云港 杭州 宁波 温州 嘉兴 绍兴 合肥 福州 厦门 漳州 泉州 南昌 武汉 长沙 广州 "
    "深圳 珠海 汕头 佛山 东莞 惠州 揭阳 顺德 南宁 桂林 柳州 海口 成都 绵阳 贵阳 昆明 拉萨 浦东 "
    "台北 台中 台南 高雄 中华台北 温哥华 多伦多 悉尼 墨尔本 纽约 河内 胡志明市 吉隆坡 "
    // Countries.
    "中国 越南 新加坡 马来西亚 印尼 印度尼西亚 菲律宾 泰国 缅甸 柬埔寨 老挝 文莱 汶莱 日本 韩国 "
    "朝鲜 蒙古 印度 阿联酋 澳大利亚 澳洲 新西兰 纽西兰 美国 加拿大 巴西 阿根廷 英国 法国 德国 "
    "意大利 义大利 荷兰 比利时 芬兰 瑞典 瑞士 挪威 丹麦 奥地利 西班牙 葡萄牙 波兰 匈牙利 罗马尼亚 "
    "俄罗斯 白俄罗斯 乌克兰 "
    // Industries and services, whose teams enter the national championships beside the provinces.
    "火车头 煤矿 煤炭 开滦 邮电 通信 通讯 农协 农民 林业 轻工 纺织 机电 冶金 石化 石油 化工 前卫 "
    "解放军 八一 大学生 物资 林协 农体 地质 船舶 中汽";

/// What may follow a place in a team's name.
inline constexpr std::string_view kTeamEndings =
    "省 市 队 局 一队 二队 三队 代表队 少年队 青年队 棋院 体协 自治区";

/// Characters that end the name of an organisation or a title rather than a person's name, as in
/// 上海高校 (Shanghai's colleges) and 广东高手 (a master from Guangdong).
inline constexpr std::string_view kNonPersonEndings =
    "队 院 校 社 馆 团 司 局 部 厂 省 市 区 县 杯 组 手 王 者 人";

/// Chinese surnames: first those of two characters, then the rest, roughly from the most common
/// down.
inline constexpr std::string_view kSurnames =
    "欧阳 司马 司徒 上官 诸葛 夏侯 皇甫 尉迟 公孙 慕容 令狐 端木 东方 南宫 宇文 长孙 "
    "王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 高 林 罗 郑 梁 谢 宋 唐 许 韩 冯 邓 曹 "
    "彭 曾 肖 田 董 袁 潘 于 蒋 蔡 余 杜 叶 程 苏 魏 吕 丁 任 沈 姚 卢 姜 崔 钟 谭 陆 汪 范 金 "
    "石 廖 贾 夏 韦 付 傅 方 白 邹 孟 熊 秦 邱 江 尹 薛 闫 阎 段 雷 侯 龙 史 陶 黎 贺 顾 毛 郝 "
    "龚 邵 万 钱 严 覃 武 戴 莫 孔 向 汤 常 温 康 施 文 牛 樊 葛 邢 安 齐 易 乔 伍 庞 颜 倪 庄 "
    "聂 章 鲁 岳 翟 殷 詹 申 耿 关 兰 焦 俞 左 柳 甘 祝 包 宁 尚 符 舒 阮 柯 纪 梅 童 凌 毕 单 "
    "季 裴 霍 涂 成 苗 谷 盛 曲 翁 冉 骆 蓝 路 游 辛 靳 管 柴 蒙 鲍 华 喻 祁 蒲 房 滕 屈 饶 解 "
    "牟 艾 尤 阳 时 穆 农 司 卓 古 吉 缪 简 车 项 连 芦 麦 褚 娄 窦 戚 岑 景 党 宫 费 卜 冷 晏 "
    "席 卫 米 柏 宗 瞿 桂 全 佟 应 臧 闵 苟 邬 边 卞 姬 师 和 仇 栾 隋 商 刁 沙 荣 巫 寇 桑 郎 "
    "甄 丛 仲 虞 敖 巩 明 佘 池 查 麻 苑 迟 邝 官 封 谈 匡 鞠 惠 荆 乐 冀 郁 胥 南 班 储 原 栗 "
    "燕 楚 鄢 劳 谌 奚 皮 粟 冼 蔺 楼 盘 满 闻 位 厉 伊 仝 区 郜 海 阚 花 权 强 帅 屠 豆 朴 盖 "
    "练 廉 禹 井 祖 漆 巴 丰 支 卿 国 狄 平 计 索 宣 晋 相 初 门 云 容 敬 来 扈 晁 芮 都 普 阙 "
    "浦 戈 伏 鹿 薄 邸 雍 辜 羊 乌 母 裘 亓 修 邰 赫 杭 况 那 宿 鲜 印 逯 隆 茹 诸 战 慕 危 "
    "萧 洪 赖 欧 丘 言 才 宇 刚 励 幸 候 蔚 干 后 钮 茅 糜";

/// The more common surnames. A rarer one is more often the start of a word, as 路 is in 南京路上.
inline constexpr std::string_view kCommonSurnames = kSurnames.substr(0, kSurnames.find(" 甘"));

/// What records write in place of the name of an unknown player. The entries are separated by "|".
inline constexpr std::string_view kPlaceholderNames =
    "未知|不详|不明|佚名|无名|无名氏|无|未记录|未填|红方|黑方|红方棋手|黑方棋手|红|黑|"
    "先手|后手|红先|黑先|红棋|黑棋|甲方|乙方|unknown|"
    "anonymous|none|null|"
    "nn|n.n.|n/a|red|black|white|&nbsp;|không rõ|khuyết danh|vô danh|khong ro|khuyet danh|vo "
    "danh|đỏ|đen";

}  // namespace xiangqi
