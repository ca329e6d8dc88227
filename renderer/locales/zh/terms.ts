export default {
  tier: {
    Stranger: '陌生人',
    Associate: '熟人',
    Friend: '朋友',
    Confidant: '知己',
  },
  role: {
    acquaintance: '相识',
    friend: '朋友',
    partner: '伴侣',
    coach: '教练',
    collaborator: '搭档',
  },
  style: {
    directness: {
      less: '温和',
      more: '直接',
    },
    warmth: {
      less: '就事论事',
      more: '温暖',
    },
    playfulness: {
      less: '严肃',
      more: '俏皮',
    },
  },
};
