export default {
  tier: {
    Stranger: 'Inconnu',
    Associate: 'Connaissance',
    Friend: 'Ami',
    Confidant: 'Confident',
  },
  role: {
    acquaintance: 'connaissance',
    friend: 'ami',
    partner: 'partenaire',
    coach: 'coach',
    collaborator: 'collaborateur',
  },
  style: {
    directness: {
      less: 'plus doux',
      more: 'plus direct',
    },
    warmth: {
      less: 'plus factuel',
      more: 'plus chaleureux',
    },
    playfulness: {
      less: 'plus sérieux',
      more: 'plus espiègle',
    },
  },
};
