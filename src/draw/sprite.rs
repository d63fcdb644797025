//! The game's own pictures, by name. A mistyped one does not compile, and a test holds this list to the baked atlas.

macro_rules! sprites {
    ($($variant:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sprite {
            $($variant,)*
        }

        impl Sprite {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in the atlas's index, which is that of its source in `assets/source/sprites`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

sprites! {
    Band = "band",
    Barbs = "barbs",
    Beacon = "beacon",
    Bomb = "bomb",
    Bubble = "bubble",
    Cage = "cage",
    CannonBarrel = "cannon_barrel",
    CannonBase = "cannon_base",
    Chip = "chip",
    Cog = "cog",
    Crate = "crate",
    CrawlerLeg = "crawler_leg",
    CrawlerShell = "crawler_shell",
    Cycle = "cycle",
    Dot = "dot",
    Drone = "drone",
    Eye = "eye",
    EyeAngry = "eye_angry",
    FriendBall = "friend_ball",
    FriendBell = "friend_bell",
    FriendBox = "friend_box",
    FriendMoth = "friend_moth",
    Gate = "gate",
    Glow = "glow",
    Heart = "heart",
    HeartCrack = "heart_crack",
    HeroAntenna = "hero_antenna",
    HeroBody = "hero_body",
    HeroEyes = "hero_eyes",
    HeroEyesBored = "hero_eyes_bored",
    HeroEyesDelight = "hero_eyes_delight",
    HeroEyesFear = "hero_eyes_fear",
    HeroEyesStrain = "hero_eyes_strain",
    HeroWheel = "hero_wheel",
    IconAuthor = "icon_author",
    IconCheck = "icon_check",
    IconClock = "icon_clock",
    IconDeathless = "icon_deathless",
    IconJump = "icon_jump",
    IconLeft = "icon_left",
    IconLock = "icon_lock",
    IconMedal = "icon_medal",
    IconPause = "icon_pause",
    IconRestart = "icon_restart",
    IconRight = "icon_right",
    IconSlam = "icon_slam",
    IconWatch = "icon_watch",
    Logo = "logo",
    MapBeyondA = "map_beyond_a",
    MapBeyondB = "map_beyond_b",
    MapBeyondC = "map_beyond_c",
    MapDawnA = "map_dawn_a",
    MapDawnB = "map_dawn_b",
    MapDawnC = "map_dawn_c",
    MapEmberA = "map_ember_a",
    MapEmberB = "map_ember_b",
    MapEmberC = "map_ember_c",
    MapGyreA = "map_gyre_a",
    MapGyreB = "map_gyre_b",
    MapGyreC = "map_gyre_c",
    MapNeonA = "map_neon_a",
    MapNeonB = "map_neon_b",
    MapNeonC = "map_neon_c",
    Pin = "pin",
    Shard = "shard",
    ShardOutline = "shard_outline",
    ShardOwned = "shard_owned",
    Signpost = "signpost",
    Smoke = "smoke",
    Spark = "spark",
    SparkShot = "spark_shot",
    Spike = "spike",
    Spring = "spring",
    Square = "square",
    Stand = "stand",
    Star = "star",
}
