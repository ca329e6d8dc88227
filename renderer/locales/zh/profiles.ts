export default {
  add: '添加用户资料',
  addHint: '对每位伙伴来说，新用户都是陌生人。',
  current: '用户资料：{{name}}',
  manage: '管理用户资料',
  inUse: '使用中',
  switch: '切换',
  renameNamed: '重命名 {{name}}',
  rename: '重命名用户资料',
  renameHint: '伙伴会用这个名字称呼你。',
  deleteAbout: '该用户的所有对话、记忆和关系将被永久删除。此前的备份中仍会保留。',
  about: '每份资料都有各自的对话、记忆和关系。没有密码：使用这台电脑的任何人都能切换。',
};
