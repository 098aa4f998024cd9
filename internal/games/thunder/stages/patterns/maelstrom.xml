<!-- Maelstrom | 怒海狂澜 -->
<bulletml>
  <!-- Rings that curl one way, then the other. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <actionRef label="curl"><param>14.5+18*$rank-(14.5+18*$rank)%1</param></actionRef>
    </repeat>
  </action>
  <action label="curl">
    <fire>
      <direction type="absolute">360*$rand</direction>
      <speed>2.6</speed>
      <bulletRef label="pink-rice"><param>1</param></bulletRef>
    </fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>2.6</speed>
          <bulletRef label="pink-rice"><param>1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>52-26*$rank</wait>
    <fire>
      <direction type="absolute">360*$rand</direction>
      <speed>2.6</speed>
      <bulletRef label="gold-rice"><param>-1</param></bulletRef>
    </fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>2.6</speed>
          <bulletRef label="gold-rice"><param>-1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>52-26*$rank</wait>
  </action>
  <bullet label="pink-rice">
    <action>
      <changeSpeed><speed>1.2+0.6*$rank</speed><term>50</term></changeSpeed>
      <changeDirection><direction type="sequence">0.75*$1</direction><term>90</term></changeDirection>
    </action>
  </bullet>
  <bullet label="gold-rice">
    <action>
      <changeSpeed><speed>1.2+0.6*$rank</speed><term>50</term></changeSpeed>
      <changeDirection><direction type="sequence">0.75*$1</direction><term>90</term></changeDirection>
    </action>
  </bullet>
  <action label="top-gun">
    <repeat>
      <times>9999</times>
      <action>
        <wait>200-90*$rank</wait>
        <fire><direction type="aim">-28</direction><speed>1.7+0.8*$rank</speed><bulletRef label="red-orb"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">28</direction>
              <speed>1.7+0.8*$rank</speed>
              <bulletRef label="red-orb"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <bullet label="red-orb"/>
</bulletml>
