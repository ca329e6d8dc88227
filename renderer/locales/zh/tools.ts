export default {
  approval: {
    label: '允许使用此工具？',
    question: '{{name}} 想使用 {{origin}} 的“{{title}}”。',
    refuse: '拒绝',
    once: '允许一次',
  },
  call: {
    running: '运行中',
    failed: '失败',
    refused: '未获允许',
    erased: '其详情含有已被忘记或删除的内容。',
    result: '结果',
    took: '用时 {{time}}。',
    list: '工具调用',
    noInput: '没有输入。',
  },
  deleteSources: '同时删除提到它的消息',
  step: {
    title: '使用的工具',
    none: '没有调用工具。',
    leftOut: '模型的窗口容不下你添加的其中 {{tools, number}} 个工具。请为这位伙伴关闭一些，或加大模型的窗口。',
  },
};
