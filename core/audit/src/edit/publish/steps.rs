//! What to paste where, on each platform.

use super::addition::{AddedLine, Addition, addition};
use super::shopify;
use crate::platform::{Hosting, Platform, PlatformChoice};
use robotscope_core::internal::fetch::Site;
use robotscope_core::internal::parse::Key;
use robotscope_core::{Budget, Robots};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Publishing {
    /// Of the edited file.
    pub hosting: Hosting,
    /// Absent where appending cannot do the job. On Shopify its lines are Liquid.
    pub addition: Option<Addition>,
    /// All of Shopify's `robots.txt.liquid`: the default groups and the addition, or else the whole file.
    pub template: Option<Vec<AddedLine>>,
    pub steps: Vec<PublishStep>,
    pub cautions: Vec<Caution>,
}

/// Worded by the message `publish.step.<code>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PublishStep {
    OpenShopify,
    OpenWordpress,
    OpenYoast,
    OpenWix,
    OpenDrupal,
    OpenMagento,
    OpenFile,
    Append,
    Replace,
    AppendToTemplate,
    CreateTemplate,
    ReplaceTemplate,
    KeepFromComposer,
    SquarespaceFixed,
    SquarespaceCheckboxes,
}

/// Worded by the message `publish.caution.<code>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Caution {
    TemplateChangesDefaults,
    TemplateFreezesDefaults,
    /// Yoast's editor saves the whole file anew, so escapes that were there already count too.
    EscapesDeleted,
    PhysicalFileWins,
}

/// How to get from `current` to `edited`. Without a current file that was seen, there is nothing to add to.
pub fn publishing(
    current: Option<&Site>,
    edited: &Site,
    choice: PlatformChoice,
    budget: &Budget,
) -> Publishing {
    let before = current.and_then(Site::rules_to_analyse);
    let after = edited.rules_to_analyse().unwrap_or_default();
    let mut hosting = Hosting::of(&after, choice);
    // A draft that has lost the marks still goes where the current file is.
    if let Some(before) = before.as_ref().filter(|_| hosting.likely == Platform::Other) {
        hosting = Hosting { managed: hosting.managed, ..Hosting::of(before, choice) };
    }
    let mut addition = before
        .filter(|_| hosting.platform != Platform::Squarespace)
        .and_then(|it| addition(&it, &after, hosting.may_end_open(), &mut budget.clone()));
    let template = (hosting.platform == Platform::Shopify).then(|| match &mut addition {
        Some(Addition { lines, .. }) => {
            for line in lines.iter_mut() {
                if let AddedLine::Text { text } = line {
                    *text = shopify::escaped(text);
                }
            }
            shopify::template_with(lines)
        }
        None => {
            let own = after.lines().skip(hosting.managed_lines());
            own.map(|line| AddedLine::text(shopify::escaped(&line))).collect()
        }
    });
    let appends = addition.is_some();
    let cautions = match hosting.platform {
        Platform::Shopify if appends => vec![Caution::TemplateChangesDefaults],
        Platform::Shopify => vec![Caution::TemplateFreezesDefaults],
        Platform::Wordpress | Platform::Yoast if has_escapes(&after) => {
            vec![Caution::EscapesDeleted]
        }
        Platform::Magento => vec![Caution::PhysicalFileWins],
        _ => Vec::new(),
    };
    Publishing { hosting, addition, template, steps: steps(hosting.platform, appends), cautions }
}

fn steps(platform: Platform, appends: bool) -> Vec<PublishStep> {
    use PublishStep::*;
    let paste = if appends { Append } else { Replace };
    match platform {
        Platform::Shopify if appends => vec![OpenShopify, AppendToTemplate, CreateTemplate],
        Platform::Shopify => vec![OpenShopify, ReplaceTemplate],
        Platform::Wordpress => vec![OpenWordpress, paste],
        Platform::Yoast => vec![OpenYoast, paste],
        Platform::Wix => vec![OpenWix, paste],
        Platform::Squarespace => vec![SquarespaceFixed, SquarespaceCheckboxes],
        Platform::Drupal => vec![OpenDrupal, paste, KeepFromComposer],
        Platform::Magento => vec![OpenMagento, paste],
        Platform::Other => vec![OpenFile, paste],
    }
}

fn has_escapes(file: &Robots) -> bool {
    let is_escape = |it: &[u8]| it[0] == b'%' && it[1..].iter().all(u8::is_ascii_hexdigit);
    let mut lines = file.document.lines.iter().filter(|line| line.kind != Key::None);
    lines.any(|line| file.document.bytes(line.value).windows(3).any(is_escape))
}
