export default {
  language: {
    label: '界面语言',
    about: '用于按钮、菜单、日期和数字。伙伴会用你所写的语言回复。',
    hint: '译文由语言模型撰写。',
    system: '跟随系统（{{language}}）',
  },
  about: {
    title: '关于',
    keywords: '版本 文件夹',
    path: '{{folder}}的路径',
    line: '你的伙伴都是 AI。它们的情绪是计算出来的，背景故事是虚构的。Rapport 不发送任何遥测数据。',
    data: '数据文件夹',
    dataAbout: '存放所有对话、记忆和设置。',
    models: '模型文件夹',
    modelsAbout: '存放已下载的模型，可以重新下载。',
  },
  appearance: {
    title: '外观',
    keywords: '主题 颜色 语言 language',
    about: '强调色来自正在与你聊天的伙伴。',
  },
  theme: {
    title: '主题',
    about: '“系统”会跟随电脑在浅色和深色之间切换。',
    system: '系统',
    light: '浅色',
    dark: '深色',
  },
  connections: '连接',
  thisApp: '本应用',
  models: {
    title: '模型',
    keywords: '服务商 密钥 Gemini OpenAI 下载 路由',
  },
  gym: {
    title: '模型测评',
    keywords: '比较 测试',
  },
  care: {
    title: '关怀',
    keywords: '主动问候 免打扰 地区 安全',
  },
  tools: {
    title: '工具',
    keywords: 'MCP 服务器',
  },
  peers: {
    title: '其他智能体',
    keywords: 'A2A 发布',
  },
  api: {
    keywords: '令牌 端口 参考',
  },
  profiles: {
    title: '用户资料',
    keywords: '名字 用户',
  },
  data: {
    title: '你的数据',
    keywords: '备份 恢复 删除',
  },
};
