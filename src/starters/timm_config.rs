//! The `config.json` that timm saves beside a checkpoint, read as timm reads it.

use super::Object;
use crate::config::{Count, Size, Spread};
use crate::model::Preprocessing;
use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};

/// `model_args` that a model file says under `input`, or that change nothing in what a trained network computes.
const NOT_OF_THE_NETWORK: [&str; 14] = [
    "img_size",
    "in_chans",
    "dynamic_img_size",
    "strict_img_size",
    "drop_path_rate",
    "drop_block_rate",
    "pos_drop_rate",
    "patch_drop_rate",
    "proj_drop_rate",
    "attn_drop_rate",
    "weight_init",
    "fix_init",
    "head_init_scale",
    "global_pool",
];

pub struct TimmConfig(Json);

/// The value of the first of `places` that has one. Each is a JSON pointer.
fn first<T: DeserializeOwned>(config: &Json, places: &[&str]) -> Result<Option<T>> {
    let found = places.iter().find_map(|place| Some((place, config.pointer(place).filter(|value| !value.is_null())?)));
    found.map(|(place, value)| T::deserialize(value).with_context(|| place[1..].replace('/', "."))).transpose()
}

impl TimmConfig {
    pub fn parse(text: &str) -> Result<Self> {
        let mut keys: Map<String, Json> = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .context("not the config.json of a timm checkpoint")?;
        // Before timm 0.8, what is now `pretrained_cfg` was the whole file.
        if keys.contains_key("architecture") && keys.contains_key("input_size") && !keys.contains_key("pretrained_cfg")
        {
            keys.insert("pretrained_cfg".to_owned(), keys.clone().into());
        }
        Ok(Self(keys.into()))
    }

    /// Without the tag of a set of weights. The `config.json` of another library has none.
    pub fn architecture(&self) -> Option<&str> {
        self.0["architecture"].as_str()?.split('.').next()
    }

    fn num_classes(&self) -> Result<Option<Count>> {
        first(&self.0, &["/model_args/num_classes", "/num_classes", "/pretrained_cfg/num_classes"])
    }

    fn input_size(&self) -> Result<Option<[usize; 3]>> {
        Ok(first::<[Size; 3]>(&self.0, &["/pretrained_cfg/input_size"])?.map(|sizes| sizes.map(|size| size.0)))
    }

    fn channels(&self) -> Result<Option<usize>> {
        let given = first::<Size>(&self.0, &["/model_args/in_chans"])?;
        Ok(given.map(|size| size.0).or(self.input_size()?.map(|[channels, ..]| channels)))
    }

    /// The height and width that the network was built for, which a position embedding follows.
    pub fn built_size(&self) -> Result<Option<[usize; 2]>> {
        match first::<Spread<Size>>(&self.0, &["/model_args/img_size"])? {
            Some(size) => size.pair().map(Some).context("model_args.img_size"),
            None => Ok(self.input_size()?.map(|[_, height, width]| [height, width])),
        }
    }

    /// The height and width that images are given. A network that takes any size may have been built for another.
    fn image_size(&self) -> Result<Option<[usize; 2]>> {
        let arguments = &self.0["model_args"];
        let takes_any = arguments["dynamic_img_size"] == true || arguments["strict_img_size"] == false;
        match self.input_size()? {
            Some([_, height, width]) if takes_any => Ok(Some([height, width])),
            _ => self.built_size(),
        }
    }

    pub fn preprocessing(&self) -> Result<Option<Preprocessing>> {
        first(&self.0, &["/pretrained_cfg"])
    }

    /// One name for each class. A class that a map of names leaves out is called by its index.
    pub fn classes(&self) -> Result<Option<Vec<String>>> {
        let places = ["/label_names", "/pretrained_cfg/label_names", "/pretrained_cfg/labels"];
        let names: Vec<String> = match first(&self.0, &places)? {
            None => return Ok(None),
            Some(Json::Object(by_index)) => {
                let count = self.num_classes()?.context("a map of label_names needs num_classes")?.0;
                let mut names: Vec<String> = (0..count).map(|index| index.to_string()).collect();
                for (index, name) in by_index {
                    match (index.parse().ok().and_then(|index: usize| names.get_mut(index)), name) {
                        (Some(place), Json::String(name)) => *place = name,
                        _ => bail!("label_names: the entry {index:?} is not a name for one of the {count} classes"),
                    }
                }
                names
            }
            Some(list) => serde_json::from_value(list).context("label_names")?,
        };
        // Older releases of timm wrote these where no names were given.
        let are_placeholders = names.iter().enumerate().all(|(index, name)| *name == format!("LABEL_{index}"));
        Ok(Some(names).filter(|_| !are_placeholders))
    }

    /// Writes the checkpoint's settings over those of its architecture.
    pub(super) fn apply(&self, input: &mut Object, network: &mut Object) -> Result<()> {
        let [height, width, channels]: [usize; 3] = input.get("shape")?;
        let ([height, width], channels) =
            (self.image_size()?.unwrap_or([height, width]), self.channels()?.unwrap_or(channels));
        input.set("shape", [height, width, channels])?;
        if let Some(mut preprocessing) = self.preprocessing()? {
            // timm averages the statistics of a checkpoint that was adapted to other channels.
            for list in [&mut preprocessing.mean, &mut preprocessing.std] {
                if list.len() != channels {
                    *list = vec![list.iter().sum::<f64>() / list.len() as f64; channels];
                }
            }
            input.extend(&serde_json::from_str(&serde_json::to_string(&preprocessing)?)?);
        }
        let classes = self.num_classes()?;
        if let Some(classes) = classes {
            network.set("num_classes", classes)?;
        }
        match first::<String>(&self.0, &["/model_args/global_pool", "/global_pool"])?.as_deref() {
            None => {}
            // A backbone that was saved without its pooling gets the usual one, for a head to stand on.
            Some("") if classes == Some(Count(0)) => {}
            Some(pool) if network.get::<Json>("type")? == "vit" => network.set("global_pool", pool)?,
            Some(pool) => {
                ensure!(matches!(pool, "avg" | "fast"), "the global_pool {pool:?} is not supported, only \"avg\"")
            }
        }
        let arguments: Map<String, Json> = first(&self.0, &["/model_args"])?.unwrap_or_default();
        let mut of_the_network = arguments.iter().filter(|(key, _)| !NOT_OF_THE_NETWORK.contains(&key.as_str()));
        of_the_network.try_for_each(|(key, value)| network.set(key, value))
    }
}
