export default {
  tier: {
    Stranger: '初対面',
    Associate: '知り合い',
    Friend: '友だち',
    Confidant: '親友',
  },
  role: {
    acquaintance: '知人',
    friend: '友人',
    partner: 'パートナー',
    coach: 'コーチ',
    collaborator: '協力者',
  },
  style: {
    directness: {
      less: 'やさしく',
      more: '率直に',
    },
    warmth: {
      less: '淡々と',
      more: 'あたたかく',
    },
    playfulness: {
      less: 'まじめに',
      more: 'おちゃめに',
    },
  },
};
