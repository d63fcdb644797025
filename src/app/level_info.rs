//! What the menus and the saves know about a level without loading it.

use super::saves::MedalTimes;
use crate::files::{is_absolute, stem};
use crate::level::vocabulary::{MapProperties, Role, Theme};
use crate::share::Location;

#[derive(Clone, Debug)]
pub struct LevelInfo {
    pub map: Location,
    /// Its name in saves. In the campaign that is `<world>/<name>`, without the numbers that put them in order.
    pub save_key: String,
    pub title: String,
    pub theme: Theme,
    pub times: MedalTimes,
    /// `None` for a level whose finish opens nothing in the campaign.
    pub campaign_index: Option<usize>,
    pub part: CampaignPart,
}

/// A map's `campaign_` properties.
#[derive(Clone, Copy, Debug, Default)]
pub struct CampaignPart {
    pub role: Role,
    /// The number, in its world, of the level that its side road leaves from.
    pub branch: usize,
    pub shards_needed: usize,
    /// `None` outside the campaign, where records belong to a level's content.
    pub layout: Option<u32>,
}

impl CampaignPart {
    pub fn of(properties: &MapProperties) -> Self {
        Self {
            role: properties.campaign_role,
            branch: properties.campaign_branch as usize,
            shards_needed: properties.campaign_shards as usize,
            layout: Some(properties.campaign_layout),
        }
    }
}

impl LevelInfo {
    /// A map on the disk or in a pack. Its save key, its real title and its times are not known until it is loaded.
    pub fn custom(map: Location) -> Self {
        Self {
            save_key: String::new(),
            title: stem(&map.path).to_owned(),
            theme: Theme::default(),
            times: MedalTimes::default(),
            campaign_index: None,
            part: CampaignPart::default(),
            map,
        }
    }

    /// The same level of the campaign, with a record of its own, for a player who has yet to finish it there.
    pub fn apart_from_campaign(&self) -> Self {
        Self {
            save_key: format!("challenge:{}", self.save_key),
            campaign_index: None,
            ..self.clone()
        }
    }

    pub fn is_on_road(&self) -> bool {
        self.part.role.is_on_road()
    }

    /// Whether it is a file that its maker may be editing.
    pub fn is_on_disk(&self) -> bool {
        self.map.pack.is_none() && is_absolute(&self.map.path)
    }

    /// Whether it came from the disk or from a pack, and not with the game.
    pub fn is_custom(&self) -> bool {
        self.map.pack.is_some() || self.is_on_disk()
    }

    /// `<world>/<nn>-<name>`, for a level that came with the game.
    pub fn campaign_name(&self) -> Option<&str> {
        let file = self.map.path.strip_prefix("maps/").filter(|_| !self.is_custom())?;
        let (name, _extension) = file.rsplit_once('.')?;
        Some(name)
    }

    /// The name of its world in saves.
    pub fn world(&self) -> &str {
        self.save_key.split('/').next().unwrap_or_default()
    }
}
