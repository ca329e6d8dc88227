export default {
  tier: {
    Stranger: 'Desconhecido',
    Associate: 'Conhecido',
    Friend: 'Amigo',
    Confidant: 'Confidente',
  },
  role: {
    acquaintance: 'conhecido',
    friend: 'amigo',
    partner: 'parceiro',
    coach: 'coach',
    collaborator: 'colaborador',
  },
  style: {
    directness: {
      less: 'mais delicado',
      more: 'mais direto',
    },
    warmth: {
      less: 'mais objetivo',
      more: 'mais caloroso',
    },
    playfulness: {
      less: 'mais sério',
      more: 'mais brincalhão',
    },
  },
};
