export default {
  notConnected: '未连接',
  notConnectedAbout: '你的对话都还在，此窗口连上 Rapport 后就会显示。',
  lost: 'Rapport 没有响应。此窗口会自动重连，已输入的内容会保留。',
  unauthorized: '此窗口无权访问 Rapport。请打开 Rapport 启动时显示的链接。',
  broken: '无法显示此页面',
  brokenAbout: '你的对话和草稿都还在。原因：{{cause}}',
  reload: '重新加载',
  screens: '页面',
  skip: '跳到内容',
  tabs: {
    threads: '故事线',
    history: '变化',
    adjust: '调整',
    boundaries: '边界',
  },
};
