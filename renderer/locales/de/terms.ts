export default {
  tier: {
    Stranger: 'Fremd',
    Associate: 'Bekannt',
    Friend: 'Befreundet',
    Confidant: 'Vertraut',
  },
  role: {
    acquaintance: 'Bekannter',
    friend: 'Freund',
    partner: 'Partner',
    coach: 'Coach',
    collaborator: 'Mitstreiter',
  },
  style: {
    directness: {
      less: 'sanfter',
      more: 'direkter',
    },
    warmth: {
      less: 'sachlicher',
      more: 'herzlicher',
    },
    playfulness: {
      less: 'ernster',
      more: 'verspielter',
    },
  },
};
