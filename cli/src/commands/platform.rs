//! The options that correct the recognised platform.

use robotscope_audit::platform::{Platform, PlatformChoice};

#[derive(clap::Args)]
pub struct PlatformArgs {
    #[arg(long, value_enum, value_name = "NAME")]
    platform: Option<PlatformName>,
    #[arg(long)]
    own_block: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PlatformName {
    Shopify,
    Wordpress,
    Yoast,
    Wix,
    Squarespace,
    Drupal,
    Magento,
    Other,
}

impl PlatformArgs {
    pub fn choice(&self) -> PlatformChoice {
        let platform = self.platform.map(|name| match name {
            PlatformName::Shopify => Platform::Shopify,
            PlatformName::Wordpress => Platform::Wordpress,
            PlatformName::Yoast => Platform::Yoast,
            PlatformName::Wix => Platform::Wix,
            PlatformName::Squarespace => Platform::Squarespace,
            PlatformName::Drupal => Platform::Drupal,
            PlatformName::Magento => Platform::Magento,
            PlatformName::Other => Platform::Other,
        });
        PlatformChoice { platform, owns_block: self.own_block }
    }
}
